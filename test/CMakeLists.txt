# A new .cpp file under checks/, protocol/, server/ or cases/ joins that folder's
# test program, and one under support/ is shared by all four. Any other folder
# with a CMakeLists.txt looks after itself.

find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(mlird_test_support STATIC ${sources})
target_link_libraries(mlird_test_support PUBLIC
                      mlird_checks nlohmann_json::nlohmann_json GTest::gmock)
target_compile_definitions(mlird_test_support PUBLIC
  MLIRD_BINARY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/mlird"
  MLIRD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  MLIRD_LLVM_INCLUDE_DIR="${LLVM_INCLUDE_DIR}"
  MLIRD_LLVM_TOOLS_DIR="${LLVM_TOOLS_BINARY_DIR}")
target_precompile_headers(mlird_test_support PRIVATE
  <gmock/gmock.h> <gtest/gtest.h> <nlohmann/json.hpp> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/Support/FormatVariadic.h> <filesystem> <random>)
# Optimising tests costs more time than it saves.
target_compile_options(mlird_test_support PUBLIC -O0)

# Makes `<folder>_tests` from the sources under `folder`, linked with the
# libraries named after it.
function(mlird_add_test_program folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE
    mlird_test_support ${ARGN} mlird_mlir_shared GTest::gmock_main)
  target_precompile_headers(${folder}_tests REUSE_FROM mlird_test_support)
  gtest_discover_tests(${folder}_tests TEST_PREFIX "${folder}/" NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300
    ENVIRONMENT "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")
endfunction()

mlird_add_test_program(checks)
mlird_add_test_program(protocol mlird_protocol)
mlird_add_test_program(server mlird_server)
mlird_add_test_program(cases)
add_dependencies(server_tests mlird)
add_dependencies(cases_tests mlird)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
