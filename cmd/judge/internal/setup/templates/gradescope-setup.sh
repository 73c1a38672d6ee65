#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
[[if .URL]]
if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi
[[end]]
sh "$root/source/install-judge.sh" "$root/bin"
"$root/bin/judge" version
