# shellcheck shell=bash
# What the package tests share: a folder outside the checkout, and the main job.

source scripts/dependencies.sh

trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT

# Takes the exit code and a text that the command after them must give.
expect() {
  local output status=0
  output=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output == *"$2"* ]] ||
    die "wanted exit code $1 and '$2' from ${*:3}, but got $status and: $output"
}

frame() { printf 'Content-Length: %d\r\n\r\n%s' "${#1}" "$1"; }

# Finds a fault, fixes it and speaks LSP with the mlird that the arguments run.
try_main_job() {
  local model=test/editors/model.mlir fixed
  expect 1 '[transpose-permutation]' "$@" check - <"$model"
  fixed=$("$@" check --fix --unsafe-fixes - <"$model")
  [[ $fixed == *'0, 3, 1, 2>'* ]] || die "the fault was not fixed: $fixed"
  expect 0 hoverProvider "$@" serve < <(
    frame '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}'
    frame '{"jsonrpc":"2.0","id":2,"method":"shutdown"}'
    frame '{"jsonrpc":"2.0","method":"exit"}'
  )
}
