add_library(mlird_protocol STATIC)
mlird_add_sources(mlird_protocol)
target_link_libraries(mlird_protocol PUBLIC mlird_checks
                      "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
target_compile_definitions(mlird_protocol PRIVATE
                           MLIRD_VERSION="${PROJECT_VERSION}")
target_precompile_headers(mlird_protocol PRIVATE
  <llvm/ADT/StringExtras.h> <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h> <llvm/Support/LSP/Protocol.h>
  <llvm/Support/raw_ostream.h> <map>)
