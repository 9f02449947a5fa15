# A dialect plugin, and an mlird that can load it however the real one is linked.

add_library(mlird_test_plugin MODULE PairDialect.cpp)
target_link_libraries(mlird_test_plugin PRIVATE mlird_mlir_headers mlird_mlir_shared)
target_compile_options(mlird_test_plugin PRIVATE -O0)

add_executable(mlird_shared "${PROJECT_SOURCE_DIR}/server/main.cpp")
target_link_libraries(mlird_shared PRIVATE mlird_server mlird_mlir_shared)

target_sources(server_tests PRIVATE PluginTest.cpp)
add_dependencies(server_tests mlird_shared mlird_test_plugin)
set_source_files_properties(PluginTest.cpp TARGET_DIRECTORY server_tests PROPERTIES
  COMPILE_DEFINITIONS "MLIRD_SHARED_BINARY=\"$<TARGET_FILE:mlird_shared>\";MLIRD_PLUGIN=\"$<TARGET_FILE:mlird_test_plugin>\";MLIRD_IS_STATIC=$<BOOL:${MLIRD_STATIC_MLIR}>")
