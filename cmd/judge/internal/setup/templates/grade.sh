#!/bin/sh
# Grades one shard of the class, or joins the shards:
#   sh .ci/grade.sh shard I N    writes shards/shard-I
#   sh .ci/grade.sh merge        writes grades
set -eu

bin=$(mktemp -d)
sh .ci/install-judge.sh "$bin"

if [ "$1" = merge ]; then
  exec "$bin/judge" merge shards/* --out grades
fi

set -- --shard "$2/$3" --out "shards/shard-$2" \
  --seed "${JUDGE_SEED:?set this secret to any word of 8 or more letters and digits that students cannot guess}"
[[- with .Levels]]
set -- "$@" --levels [[quote .]]
[[- end]]
[[- with .Assignment]]
set -- "$@" --assignment [[quote .]]
[[- end]]
if [ -f roster.csv ]; then set -- "$@" --roster roster.csv; fi
if [ -f adjust.csv ]; then set -- "$@" --adjust adjust.csv; fi
if [ -f gradebook.csv ]; then set -- "$@" --gradebook gradebook.csv; fi

class=$(mktemp -d)
tar -xzf submissions.tar.gz --no-same-owner -C "$class"
exec "$bin/judge" grade "$class/submissions" "$@"
