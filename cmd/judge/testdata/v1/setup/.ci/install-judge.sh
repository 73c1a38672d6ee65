#!/bin/sh
# Puts the judge's program in the folder that is named: sh install-judge.sh DIR
set -eu
dir=$1
mkdir -p "$dir"

url='https://example.test/judge'
sha256=0000000000000000000000000000000000000000000000000000000000000000

file=$dir/download
curl --fail --silent --show-error --location --globoff --retry 3 --max-time 120 --output "$file" "$url"
if [ "$(sha256sum <"$file")" != "$sha256  -" ]; then
  echo "The file at $url is not the judge that this set-up was made for: its hash differs." >&2
  rm "$file"
  exit 1
fi
# It is a release archive, or else the program itself, gzipped or not.
tar -xzf "$file" --no-same-owner -C "$dir" judge 2>/dev/null || gzip -dcf <"$file" >"$dir/judge"
chmod +x "$dir/judge"
rm "$file"
