# Compiler and linker settings shared by every target.

find_program(MLIRD_CCACHE ccache)
if(MLIRD_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # These settings let ccache work with a precompiled header.
  # Its depend mode spares each miss a run of the preprocessor.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_DEPEND=1 "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime"
      "${MLIRD_CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld MLIRD_HAS_LLD)
if(MLIRD_HAS_LLD)
  add_link_options(-fuse-ld=lld)
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
                    $<$<BOOL:${MLIRD_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # Clang 22 finds a deprecation inside libstdc++ 12's own stable_sort.
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp"
                      -Wno-deprecated-declarations)
endif()
# Packaged MLIR has no assertions, and its headers must agree with it.
add_compile_definitions(NDEBUG)

# Adds every source file under the current folder to `target`, but for the
# names given after it.
function(mlird_add_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE
       "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  list(REMOVE_ITEM sources ${ARGN} "")
  target_sources(${target} PRIVATE ${sources})
endfunction()
