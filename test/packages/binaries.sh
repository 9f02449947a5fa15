#!/usr/bin/env bash
# Tries the archive and the .deb in the given folder.
set -euo pipefail
packages=$(realpath "$1")
cd "$(dirname "$0")/../.."
source test/packages/trial.sh

# Runs a program under `root`, which gets the C and C++ runtimes and no more.
try_isolated() {
  local root=$1 program=$2 library enter=(chroot)
  for library in $(ldd "$root$program" | grep -o '/[^ ]*'); do
    case ${library##*/} in
    ld-linux*.so.* | libc.so.* | libm.so.* | libstdc++.so.* | libgcc_s.so.*)
      install -D "$library" "$root$library"
      ;;
    *) die "$program needs $library" ;;
    esac
  done
  ((EUID == 0)) || enter=(unshare --map-root-user /usr/sbin/chroot)
  try_main_job "${enter[@]}" "$root" "$program"
  # MLIR's own TableGen files are inside the program.
  mkdir -p "$root/project/.git"
  cp test/cases/tablegen/{Gadget.td,misspelt-op.mlir} "$root/project"
  expect 1 "did you mean 'gadget.shift'" "${enter[@]}" "$root" "$program" check /project
}

say "The archive runs from any folder, with neither LLVM nor the build in reach"
prefix="/my tools/é"
mkdir -p "$trial/archive$prefix"
tar -xf "$packages"/*.tar.xz -C "$trial/archive$prefix" --strip-components=1
try_isolated "$trial/archive" "$prefix/bin/mlird"
for licence in LICENSE licences/{llvm-and-mlir,nlohmann-json,zlib,zstd}.txt; do
  [[ -s $trial/archive$prefix/share/doc/mlird/$licence ]] || die "the archive lacks $licence"
done

say "The .deb runs, and depends on no LLVM"
depends=$(dpkg-deb --field "$packages"/*.deb Depends)
[[ $depends == *libc6* && $depends != *llvm* && $depends != *mlir* ]] ||
  die "the .deb depends on: $depends"
dpkg-deb --extract "$packages"/*.deb "$trial/deb"
try_isolated "$trial/deb" /usr/bin/mlird
