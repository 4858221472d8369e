#!/usr/bin/env bash
# Times `check` on 1 GB of lines beside `wc -l`, and shows its peak memory. Needs hyperfine.
# Usage: command.sh PROGRAM

set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

"$1" generate --seed 1 --count 10000 --clues 36 >"$folder/some"
for _ in {1..1220}; do cat "$folder/some"; done >"$folder/lines"
hyperfine --shell=none --warmup 1 --runs 5 "wc -l $folder/lines" "$1 check $folder/lines"
for file in some lines; do
    env time --format "$file: %M KB" "$1" check --quiet "$folder/$file"
done
