# A project that knows mlird only as an installed package.
cmake_minimum_required(VERSION 3.25)
project(downstream LANGUAGES C CXX)

find_package(mlird 0.1 REQUIRED)

add_executable(my-mlird main.cpp)
target_link_libraries(my-mlird PRIVATE mlird::main MLIR LLVM)

add_executable(fix-first FixFirst.cpp)
target_link_libraries(fix-first PRIVATE mlird::checks MLIR LLVM)
