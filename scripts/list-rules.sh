#!/usr/bin/env bash
# Brings the files that list the rules up to date: docs/rules.md, and the names
# in docs/mlird.schema.json.
# usage: list-rules.sh MLIRD
set -euo pipefail

mlird=${1:?usage: list-rules.sh MLIRD}
docs=$(dirname "$0")/../docs

manual=$("$mlird" rules --markdown)
names=$("$mlird" rules | sed 's/ .*//; s/.*/          "&",/; $s/,$//')
# The list starts on the second line after "propertyNames", and ends at a `]`.
schema=$(NAMES=$names awk '
  /"propertyNames"/ { print; getline; print; print ENVIRON["NAMES"]; inList = 1; next }
  inList && !/\]/ { next }
  { inList = 0; print }' "$docs/mlird.schema.json")
printf '%s\n' "$manual" >"$docs/rules.md"
printf '%s\n' "$schema" >"$docs/mlird.schema.json"
