add_library(mlird_server STATIC)
mlird_add_sources(mlird_server main.cpp NoGpuBackEnds.cpp)
target_link_libraries(mlird_server PUBLIC mlird_protocol)
set_source_files_properties(MlirdMain.cpp PROPERTIES COMPILE_DEFINITIONS
                            MLIRD_SHARED_MLIR="$<TARGET_SONAME_FILE_NAME:MLIR>")
target_precompile_headers(mlird_server PRIVATE
  <llvm/ADT/StringExtras.h> <llvm/ADT/StringMap.h> <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h> <llvm/Support/JSON.h>
  <llvm/Support/LSP/Protocol.h> <llvm/Support/LSP/Transport.h>
  <llvm/Support/MemoryBuffer.h> <llvm/Support/Path.h>
  <condition_variable> <map> <mutex> <thread>)

include("${PROJECT_SOURCE_DIR}/cmake/MlirSources.cmake")
mlird_add_mlir_sources(mlird_server)

add_executable(mlird main.cpp $<$<BOOL:${MLIRD_STATIC_MLIR}>:NoGpuBackEnds.cpp>)
target_link_libraries(mlird PRIVATE mlird_server mlird_mlir)
