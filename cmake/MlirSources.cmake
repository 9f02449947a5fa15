# Adds MLIR's own TableGen files to `target`, so that a project's files can be
# read on a machine without MLIR. server/tablegen/MlirSources.h shows the layout.
function(mlird_add_mlir_sources target)
  list(GET MLIR_INCLUDE_DIRS 0 includes)
  file(GLOB_RECURSE names RELATIVE "${includes}" "${includes}/mlir/*.td")
  set(entries "")
  foreach(name IN LISTS names)
    string(APPEND entries
           ".asciz \"${name}\"\n.incbin \"${includes}/${name}\"\n.byte 0\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/MlirSourceTexts.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
// Generated from MLIR's TableGen files. Do not edit.
asm(R"(.pushsection .rodata
.globl mlirdMlirSourceTexts
mlirdMlirSourceTexts:
@entries@.byte 0
.popsection)");
]])
  list(TRANSFORM names PREPEND "${includes}/")
  set_source_files_properties("${source}" PROPERTIES
                              OBJECT_DEPENDS "${names}" SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE "${source}")
  # The shared LLVM lacks TableGen's parser.
  target_link_libraries(${target} PUBLIC "$<TARGET_FILE:LLVMTableGen>")
endfunction()
