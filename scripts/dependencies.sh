# shellcheck shell=bash
# Installs what ./dev needs. On Debian and its kin it uses apt; elsewhere it
# names what is missing. Tools that Debian lacks come from conda-forge.

say() { printf '\n==> %s\n' "$*" >&2; }

die() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    has sudo || die "there is no sudo; run this as root: $*"
    sudo "$@"
  fi
}

# Whether a command, or a header such as <zlib.h>, is there.
is_present() {
  if [[ $1 == \<* ]]; then
    "${CXX:-c++}" -x c++ -E - <<<"#include $1" &>/dev/null
  else
    has "$1"
  fi
}

# Takes Debian packages, each as NAME or NAME=PROOF. The proof is a command or a
# header, and where it is present the package is not installed. Outside Debian,
# a package without one is optional.
need() {
  local entry name missing=()
  for entry; do
    name=${entry%%=*}
    if [[ $entry == *=* ]]; then
      is_present "${entry#*=}" || missing+=("$name")
    elif has apt-get; then
      [[ $(dpkg-query -Wf '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] ||
        missing+=("$name")
    fi
  done
  ((${#missing[@]})) || return 0
  has apt-get || die "please install these (the names are Debian's): ${missing[*]}"

  say "Installing with apt: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" ||
    die "apt could not install: ${missing[*]}. For an MLIR 22 of your own, set MLIR_DIR."
}

need_toolchain() {
  local wanted=(cmake=cmake ninja-build=ninja "g++=${CXX:-c++}" ccache
    'nlohmann-json3-dev=<nlohmann/json_fwd.hpp>' 'libgtest-dev=<gtest/gtest.h>'
    'libgmock-dev=<gmock/gmock.h>' 'zlib1g-dev=<zlib.h>' 'libzstd-dev=<zstd.h>')
  if [[ -z ${MLIR_DIR:-} ]]; then
    wanted+=(libmlir-22-dev llvm-22-dev mlir-22-tools clang-22 lld-22)
  fi
  need "${wanted[@]}"
}

# Takes a conda-forge package as NAME=VERSION, and its command if that is not
# NAME, and puts the command on the PATH. Without a conda client, it must be
# there already.
need_conda() {
  local name=${2:-${1%%=*}} client
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/mlird/${1/=/-}
  if [[ ! -x $prefix/bin/$name ]]; then
    if ! client=$(command -v micromamba || command -v mamba || command -v conda); then
      has "$name" || die "please install $name ${1#*=}, or micromamba, with which I can"
      return 0
    fi
    say "Installing from conda-forge into $prefix: $1"
    "$client" create -qy -p "$prefix" --override-channels -c conda-forge "$1"
  fi
  PATH=$prefix/bin:$PATH
}

need_node() {
  # code-server's package brings a Node.js that is new enough.
  if ! has npm || (($(node -p 'parseInt(process.versions.node)') < 20)); then
    has micromamba || has mamba || has conda ||
      die "please install Node.js 20 or later with npm, or micromamba, with which I can"
    need_conda code-server=4.114
  fi
}

need_extension_modules() {
  need_node
  local folder=editors/vscode
  if [[ $folder/package-lock.json -nt $folder/node_modules/.package-lock.json ]]; then
    say "Installing with npm into $folder/node_modules"
    npm --prefix "$folder" ci --ignore-scripts --loglevel=error
  fi
}
