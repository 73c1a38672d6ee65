#!/bin/sh
# Clones each repository of repositories.txt into submissions/, and packs that
# folder, so that every shard grades the same commits.
set -eu

# A student is named after their repository, less this prefix in any letter case.
prefix=[[quote .Prefix]]

fail() {
  echo "$*" >&2
  exit 1
}

[ "${VISIBILITY-}" = private ] || fail "This repository [[if .Level]]will hold the students' code[[else]]holds the references and will hold the grades[[end]]. Make it private."

# The token goes only to this server, and is written to no file.
clone() {
  # shellcheck disable=SC2016 # git's own shell expands the token
  GIT_TERMINAL_PROMPT=0 git \
    -c "credential.$SERVER_URL.helper="'!f() { echo username=oauth2; echo "password=$JUDGE_CLONE_TOKEN"; }; f' \
    clone --quiet --template= -- "$1" "$2" </dev/null && without_judge "$2"
}

# A copy of the template holds the judge, in its files and in its history. Ten
# would fill GitLab's artifacts, and grading reads none. The commits stay the same.
without_judge() (
  judge='(.*/)?(judge(\.exe|\.tar\.gz)?|judge_[^/]*_(amd64|arm64)\.(tar\.gz|zip))'
  cd "$1" || exit
  find . -name .git -prune -o -type f -size +1024k -regextype posix-extended -regex "$judge" -exec rm {} +
  git rev-list --objects --all | git cat-file --batch-check='%(objectname) %(objecttype) %(objectsize) %(rest)' >.git/all-objects &&
    mkdir -p .git/kept/pack .git/kept/info &&
    LC_ALL=C sed -E "\#^[0-9a-f]+ blob [0-9]{7,} $judge\$#d; s/ .*//" .git/all-objects | git pack-objects --quiet .git/kept/pack/pack >/dev/null &&
    rm -rf .git/objects .git/all-objects &&
    mv .git/kept .git/objects
)

# The list may have been saved on Windows, or without a last newline.
repositories() {
  case $(od -An -N2 -tx1 repositories.txt) in
    " ff fe" | " fe ff") iconv -f UTF-16 -t UTF-8 repositories.txt ;;
    *) LC_ALL=C sed '1s/^\xef\xbb\xbf//' repositories.txt ;;
  esac | tr '\r' '\n'
  echo
}

lower() { printf '%s' "$1" | tr '[:upper:]' '[:lower:]'; }

student_of() {
  name=$(basename -- "${1%/.git}" .git)
  case $(lower "$name") in
    "$(lower "$prefix")"?*) printf '%s' "$name" | cut -b "$((${#prefix} + 1))-" ;;
    *) printf '%s' "$name" ;;
  esac
}

mkdir -p submissions
faults=
[[- if .Level]]
cloned=
[[- end]]
while read -r url student; do
  case $url in "" | "#"*) continue ;; esac
  student=${student:-$(student_of "$url")}
  case $student in .* | */*) fail "repositories.txt: $student cannot be the name of a student's folder." ;; esac
  [ ! -e "submissions/$student" ] || fail "repositories.txt: two students are called $student. Put a name after each address."
[[- if .Level]]
  if clone "$url" "submissions/$student"; then cloned=yes; else faults="$faults $student"; fi
  mkdir -p "submissions/$student"
[[- else]]
  clone "$url" "submissions/$student" || faults="$faults $student"
[[- end]]
done <<LIST
$(repositories)
LIST

[[if .Level -]]
# One lost repository does not stop a tournament. If all are lost, the token is at fault.
if [ -n "$faults" ]; then
  echo "Could not clone the work of:$faults. They are listed with no bot." >&2
  [ -n "$cloned" ] || fail "No repository could be cloned. Check JUDGE_CLONE_TOKEN."
fi
[[- else -]]
# A fault of the network or the token must not look like work that was never handed in.
[ -z "$faults" ] || fail "Could not clone the work of:$faults. Check JUDGE_CLONE_TOKEN, or take them out of repositories.txt."
[[- end]]
[ -n "$(ls submissions)" ] || fail "There is nothing to grade. List the students' repositories in repositories.txt."
tar -czf submissions.tar.gz submissions
[[- if .OnGitLab]]

megabytes=$(($(wc -c <submissions.tar.gz) / 1000000))
if [ "$megabytes" -ge 100 ]; then
  echo "The work takes $megabytes MB, and a GitLab server may refuse an artifact of over 100. If this one does," \
    "ask its administrator to raise the maximum artifacts size. The largest clones, in MB:" >&2
  du -sm submissions/* | sort -nr | head -n 5 >&2
fi
[[- end]]
