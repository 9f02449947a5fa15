# `bench` builds and runs the benchmark. `mlird_bench MODEL...` runs a part.

add_executable(mlird_bench EXCLUDE_FROM_ALL Bench.cpp Model.cpp ../server/LspClient.cpp)
target_link_libraries(mlird_bench PRIVATE mlird_test_support mlird_mlir_shared)
# Reading the answers is part of every figure, so the client must be quick.
set_source_files_properties(Bench.cpp Model.cpp ../server/LspClient.cpp
                            PROPERTIES COMPILE_OPTIONS -O2)
add_dependencies(mlird_bench mlird)
add_custom_target(bench COMMAND mlird_bench USES_TERMINAL)
