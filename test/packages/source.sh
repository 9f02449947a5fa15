#!/usr/bin/env bash
# Clones the last commit, installs it to a prefix, and builds a project on it.
# It uses what the main build does not: g++ and the shared MLIR.
set -euo pipefail
cd "$(dirname "$0")/../.."
source test/packages/trial.sh

read -ra flags <<<"${MLIRD_CMAKE_FLAGS:-}"
export CC=gcc CXX=g++ CMAKE_GENERATOR=Ninja
# No later run has this folder, so ccache would only cost time.
export CCACHE_DISABLE=1
CMAKE_BUILD_PARALLEL_LEVEL=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL

say "A clone builds and installs, and the prefix works after it is moved"
git clone -q "file://$PWD" "$trial/clone"
cmake -S "$trial/clone" --preset quick --log-level=WARNING -DMLIRD_TESTS=OFF "${flags[@]}"
cmake --build "$trial/clone/build-quick"
cmake --install "$trial/clone/build-quick" --prefix "$trial/installed" >/dev/null
mv "$trial/clone/test/packages/downstream" "$trial/downstream"
rm -rf "$trial/clone"
mv "$trial/installed" "$trial/prefix"
try_main_job "$trial/prefix/bin/mlird"

say "Another project builds on the CMake package"
cmake -S "$trial/downstream" -B "$trial/build" --log-level=WARNING \
  -DCMAKE_PREFIX_PATH="$trial/prefix"
cmake --build "$trial/build"
try_main_job "$trial/build/my-mlird"
own='"mine.even"() {value = 3 : i64} : () -> ()'
expect 0 '' "$trial/prefix/bin/mlird" check - <<<"$own"
expect 0 '' "$trial/build/my-mlird" check - <<<"${own/3/4}"
expect 1 'needs an even value' "$trial/build/my-mlird" check - <<<"$own"
expect 0 '0, 3, 1, 2>' "$trial/build/fix-first" <test/editors/model.mlir
