#!/usr/bin/env bash
# Sets up Helix or Emacs with the recipe in docs/editors.md, and uses mlird in
# it: sees a fault, applies its fix, and re-indents the file.
# usage: recipes.sh helix|emacs, with mlird on the PATH
set -euo pipefail

here=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache
sed 's/^ *//' "$here/model.mlir" >model.ttir

# Prints the manual's block of code in a language.
recipe() {
  awk -v start="\`\`\`$1" '/^```$/ && inside { exit } inside; $0 == start { inside = 1 }' \
    "$here/../../docs/editors.md"
}

terminal() { tmux -S "$work/tmux" -f /dev/null "$@"; }

shows() { [[ $(terminal capture-pane -p) == *"$1"* ]]; }

# Waits up to a minute for the command to succeed.
eventually() {
  local end=$((SECONDS + 60))
  until "$@"; do
    if ((SECONDS > end)); then
      terminal capture-pane -p >&2
      echo "FAILED: $*" >&2
      exit 1
    fi
    sleep 0.1
  done
}

is_mended() { sed 's/0, 3, 1, 1>/0, 3, 1, 2>/' "$here/model.mlir" | cmp -s - model.ttir; }

use_helix() {
  mkdir -p config/helix
  recipe toml >config/helix/languages.toml
  trap 'terminal kill-server; rm -rf "$work"' EXIT
  terminal new-session -d -x 160 -y 40 hx model.ttir
  eventually shows "● 1"
  terminal send-keys "]d"
  eventually shows "appears twice"
  terminal send-keys Space a
  eventually shows "[0, 3, 1, 2]"
  terminal send-keys Enter
  eventually shows "0, 3, 1, 2>"
  terminal send-keys :format Enter
  eventually shows "10    return"
  terminal send-keys :write Enter
  eventually is_mended
}

use_emacs() {
  recipe elisp >recipe.el
  emacs --batch --quick --load recipe.el --load "$here/emacs.el"
  is_mended
}

"use_$1"
echo "The recipe for $1 works."
