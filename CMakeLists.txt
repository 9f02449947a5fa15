cmake_minimum_required(VERSION 3.25)
project(mlird VERSION 0.2.0 LANGUAGES C CXX
        DESCRIPTION "A language server and linter for MLIR")

option(MLIRD_STATIC_MLIR
       "Link MLIR statically: starts faster, but cannot load dialect plugins" ON)
option(MLIRD_WERROR "Treat compiler warnings as errors" OFF)
option(MLIRD_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

include(cmake/Toolchain.cmake)
include(cmake/Mlir.cmake)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(checks)
add_subdirectory(protocol)
add_subdirectory(server)
include(cmake/Install.cmake)

if(MLIRD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
