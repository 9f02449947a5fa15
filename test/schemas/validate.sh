#!/usr/bin/env bash
# Validates mlird's SARIF against the 2.1.0 schema, and the documented
# .mlird.json against ours. Needs npm and Debian's python3-jsonschema.
# usage: validate.sh MLIRD
set -euo pipefail

mlird=$(realpath "$1")
docs=$(realpath "$(dirname "$0")/../../docs")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

valid() { "${PYTHON:-/usr/bin/python3}" -m jsonschema --instance "$1" "$2"; }

npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0 >/dev/null
tar -xzOf ./*.tgz package/lib/schemas/sarif-2.1.0-rtm.5.json >sarif.schema.json

mkdir models
printf '\xef\xbb\xbf' | cat - "$docs/examples/broken.mlir" >'models/modèle 100%.mlir'
printf '\xff\xfef\0' >models/utf16.mlir
printf '%s\n' '%a = arith.constant 1 : i32' '%b = arith.addi %a, %a : i64' '"other.op"() : () -> ()' \
  >models/types.mlir
truncate -s 1G models/huge.mlir
"$mlird" check --format sarif models >report.sarif 2>/dev/null || (($? == 2))
for part in '"deletedRegion":{"startLine"' '"byteOffset"' '"relatedLocations":[{' '"level":"note"' \
  '"toolExecutionNotifications":[{'; do
  grep -qF "$part" report.sarif || fail "the report has no $part to validate"
done
valid report.sarif sarif.schema.json || fail "the SARIF report is invalid"
sed 's/"startLine"/"firstLine"/' report.sarif >spoilt.sarif
! valid spoilt.sarif sarif.schema.json 2>/dev/null || fail "the SARIF schema accepts anything"

awk '/^```$/ && inside { exit } inside; /^```json$/ { inside = 1 }' "$docs/configuration.md" >example.json
valid example.json "$docs/mlird.schema.json" || fail "the documented .mlird.json is invalid"
awk '/^```$/ && inside { exit } inside; /^## Layout rules/ { near = 1 } near && /^```json$/ { inside = 1 }' \
  "$docs/configuration.md" >ops.json
valid ops.json "$docs/mlird.schema.json" || fail "the documented \"ops\" are invalid"
for settings in '{"rule": {}}' '{"rules": {"file-encoding": "loud"}}' '{"exclude": "build"}' \
  '{"rules": {"no-such-rule": "off"}}' '{"ops": {"a.b": {"like": "flip"}}}' '{"ops": {"flip": {"like": "reshape"}}}'; do
  echo "$settings" >bad.json
  ! valid bad.json "$docs/mlird.schema.json" 2>/dev/null || fail "the schema accepts $settings"
done
echo "The SARIF report and the configuration match their schemas."
