#!/usr/bin/env bash
# Gradescope runs this for each submission.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
results=$root/results/results.json

# Without this file Gradescope shows no reason at all. The judge replaces it.
cat >"$results" <<'JSON'
{"score": 0, "output_format": "text",
 "output": "Not graded: the judge stopped before it had a result. Tell your teacher, who can see why."}
JSON

# The default container has memory for one solution at a time.
export GOMAXPROCS=1

# Gradescope gives 0 for everything after 10 minutes, so stop before it does.
cd "$root/submission"
exec "$root/bin/judge" submit . --format gradescope --output "$results" --within 9m \
[[- with .Levels]]
  --levels "$root"/source/[[quote .]] \
[[- end]]
[[- with .Assignment]]
  --assignment [[quote .]] \
[[- end]]
  --seed [[quote .Seed]]
