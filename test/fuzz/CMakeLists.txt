# libFuzzer targets under ASan and UBSan. Each compiles the sources that it
# tests by itself, so any Clang build tree serves. `fuzz` builds and runs them.

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  return()
endif()

set(MLIRD_FUZZ_SECONDS 600 CACHE STRING "How long each fuzzer runs")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

# `seeds` is a folder of first inputs, and `main` the fuzzer's own source. The
# sources that it tests follow.
function(mlird_add_fuzzer name seeds main)
  add_library(${name}_fuzzed OBJECT EXCLUDE_FROM_ALL ${ARGN})
  # Or clang-tidy would read each of these sources twice.
  set_target_properties(${name}_fuzzed PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${name}_fuzzed PUBLIC "${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_fuzzed PUBLIC ${sanitizers} -O1 -gline-tables-only)
  target_link_options(${name}_fuzzed PUBLIC ${sanitizers})
  target_link_libraries(${name}_fuzzed PUBLIC mlird_mlir_headers LLVM)
  add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${main})
  target_link_libraries(${name}_fuzzer PRIVATE ${name}_fuzzed)

  set(corpus "${CMAKE_CURRENT_BINARY_DIR}/${name}-corpus")
  add_custom_target(fuzz_${name} USES_TERMINAL VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${corpus}"
    COMMAND ${name}_fuzzer -max_total_time=${MLIRD_FUZZ_SECONDS} -max_len=2048
            -timeout=10 "-artifact_prefix=${CMAKE_CURRENT_BINARY_DIR}/${name}-"
            "${corpus}" "${seeds}")
endfunction()

file(GLOB syntax CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/checks/syntax/*.cpp")
mlird_add_fuzzer(outline "${PROJECT_SOURCE_DIR}/test/cases"
                 OutlineFuzzer.cpp ${syntax})
target_precompile_headers(outline_fuzzed PRIVATE
  <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h> <llvm/Support/MemoryBuffer.h>)
mlird_add_fuzzer(framing "${CMAKE_CURRENT_SOURCE_DIR}/messages" FramingFuzzer.cpp
                 "${PROJECT_SOURCE_DIR}/protocol/lsp/Framing.cpp"
                 "${PROJECT_SOURCE_DIR}/protocol/lsp/JsonText.cpp"
                 "${PROJECT_SOURCE_DIR}/protocol/lsp/Message.cpp")

# The rest of the checker is linked as it was built, without the sanitizers.
file(GLOB ods CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/checks/dialects/ods/*.cpp")
mlird_add_fuzzer(format "${CMAKE_CURRENT_SOURCE_DIR}/formats" FormatFuzzer.cpp ${ods})
target_precompile_headers(format_fuzzed PRIVATE
  "$<TARGET_PROPERTY:mlird_checks,PRECOMPILE_HEADERS>")
target_link_libraries(format_fuzzer PRIVATE mlird_checks MLIR)

add_custom_target(fuzz DEPENDS fuzz_outline fuzz_framing fuzz_format)
