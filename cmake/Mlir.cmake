# Finds MLIR and offers it as three targets: `mlird_mlir_headers` for
# libraries, and `mlird_mlir_shared` or `mlird_mlir` for programs.

if(NOT MLIR_DIR AND DEFINED ENV{MLIR_DIR})
  set(MLIR_DIR "$ENV{MLIR_DIR}" CACHE PATH "Folder of MLIRConfig.cmake")
endif()
find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "mlird needs MLIR 22, but ${MLIR_DIR} is ${LLVM_VERSION}")
endif()

add_library(mlird_mlir_headers INTERFACE)
target_include_directories(mlird_mlir_headers SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${MLIR_INCLUDE_DIRS};${LLVM_INCLUDE_DIRS}>")

add_library(mlird_mlir_shared INTERFACE)
target_link_libraries(mlird_mlir_shared INTERFACE MLIR LLVM)

add_library(mlird_mlir INTERFACE)
if(MLIRD_STATIC_MLIR)
  # MLIR's own static targets depend on the shared LLVM, so name the archives.
  file(GLOB archives "${LLVM_LIBRARY_DIR}/libMLIR*.a" "${LLVM_LIBRARY_DIR}/libLLVM*.a")
  list(FILTER archives EXCLUDE REGEX "/lib[^/]*(Test|CAPI|Tblgen|TableGen)[^/]*$")
  list(JOIN archives "," archives)
  find_library(MLIRD_ZLIB NAMES libz.a z REQUIRED)
  find_library(MLIRD_ZSTD NAMES libzstd.a zstd REQUIRED)
  target_link_libraries(mlird_mlir INTERFACE
    "$<LINK_GROUP:RESCAN,${archives}>" ${MLIRD_ZLIB} ${MLIRD_ZSTD})
  # Without relocations, start-up touches few of the binary's pages.
  target_link_options(mlird_mlir INTERFACE -no-pie -Wl,--gc-sections)
  if(MLIRD_HAS_LLD)
    # Generated op classes share much of their code.
    target_link_options(mlird_mlir INTERFACE -Wl,--icf=all)
  endif()
else()
  target_link_libraries(mlird_mlir INTERFACE mlird_mlir_shared)
endif()
