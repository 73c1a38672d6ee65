#!/bin/sh
# Plays one shard of the tournament, or joins the shards:
#   sh .ci/play.sh shard I N    writes shards/shard-I
#   sh .ci/play.sh merge        writes standings
set -eu

bin=$(mktemp -d)
sh .ci/install-judge.sh "$bin"

if [ "$1" = merge ]; then
  "$bin/judge" merge shards/* --out merged
  # The other files hold the seed and the students' code.
  mkdir standings
  cp merged/tournament.html standings/index.html
  cp merged/standings.csv standings
  exit
fi

# Each run has new deals, so that no bot can be tuned to those in the replays.
echo "The seed is JUDGE_SEED followed by -$RUN."
set -- --shard "$2/$3" --out "shards/shard-$2" --level [[quote .Level]] \
  --seed "${JUDGE_SEED:?set this secret to any word of 8 or more letters and digits that students cannot guess}-$RUN"
[[- with .Levels]]
set -- "$@" --levels [[quote .]]
[[- end]]
[[- range .Bots]]
set -- "$@" --bots [[quote .]]
[[- end]]
if [ -f roster.csv ]; then set -- "$@" --roster roster.csv; fi

class=$(mktemp -d)
tar -xzf submissions.tar.gz --no-same-owner -C "$class"
exec "$bin/judge" tournament "$class/submissions" "$@"
