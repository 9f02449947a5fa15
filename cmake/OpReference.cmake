# Adds to `target` the table of op summaries, operands and attributes that hover
# and completion show, generated from MLIR's installed TableGen files.
function(mlird_add_op_reference target)
  add_executable(write-op-reference "${PROJECT_SOURCE_DIR}/tools/WriteOpReference.cpp")
  set_target_properties(write-op-reference PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(write-op-reference PRIVATE mlird_mlir_headers
                        "$<TARGET_FILE:LLVMTableGen>" LLVM)

  # A TableGen file stands alone if MLIR generated op classes from it.
  list(GET MLIR_INCLUDE_DIRS 0 includes)
  file(GLOB_RECURSE headers "${includes}/mlir/*.h.inc")
  foreach(header IN LISTS headers)
    file(STRINGS "${header}" title LIMIT_INPUT 400 REGEX "Op Declarations")
    string(REGEX REPLACE "\\.h\\.inc$" ".td" definition "${header}")
    if(title AND EXISTS "${definition}")
      list(APPEND definitions "${definition}")
    endif()
  endforeach()

  add_custom_command(OUTPUT OpReference.cpp
    COMMAND write-op-reference OpReference.cpp "${includes}" ${definitions}
    DEPENDS write-op-reference ${definitions}
    COMMENT "Reading MLIR's op definitions" VERBATIM)
  # A target of its own, so that no other source waits for the generator.
  add_library(mlird_op_reference STATIC "${CMAKE_CURRENT_BINARY_DIR}/OpReference.cpp")
  target_include_directories(mlird_op_reference PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(mlird_op_reference PRIVATE mlird_mlir_headers)
  target_link_libraries(${target} INTERFACE mlird_op_reference)
endfunction()
