# What `cmake --install` installs. The Runtime component is the program, and is
# all that the archive and the .deb hold. Development is the CMake package.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Runtime)
install(TARGETS mlird)
if(NOT MLIRD_STATIC_MLIR)
  set_target_properties(mlird PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
install(FILES docs/mlird.schema.json DESTINATION "${CMAKE_INSTALL_DATADIR}/mlird")
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# Installs the licence of a library that is linked into the program, from the
# Debian package that supplied it.
function(mlird_install_licence library package)
  set(file "/usr/share/doc/${package}/copyright")
  if(EXISTS "${file}")
    file(REAL_PATH "${file}" file)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences"
            RENAME "${library}.txt")
  else()
    message(STATUS "No ${file}: add the licence of ${library} to what you distribute")
  endif()
endfunction()

mlird_install_licence(nlohmann-json nlohmann-json3-dev)
if(MLIRD_STATIC_MLIR)
  mlird_install_licence(llvm-and-mlir llvm-22-dev)
  mlird_install_licence(zlib zlib1g-dev)
  mlird_install_licence(zstd libzstd-dev)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Development)
set(includes "${CMAKE_INSTALL_INCLUDEDIR}/mlird")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/mlird")
target_sources(mlird_checks INTERFACE FILE_SET HEADERS FILES
  checks/CheckOptions.h checks/Diagnostic.h checks/Document.h checks/Llvm.h
  checks/syntax/Edit.h checks/syntax/Position.h)
target_sources(mlird_server INTERFACE FILE_SET HEADERS FILES server/MlirdMain.h)
target_compile_features(mlird_checks INTERFACE cxx_std_20)
set_target_properties(mlird_checks PROPERTIES EXPORT_NAME checks)
set_target_properties(mlird_server PROPERTIES EXPORT_NAME main)
install(TARGETS mlird_checks mlird_server mlird_protocol mlird_op_reference
                mlird_mlir_headers
        EXPORT mlird FILE_SET HEADERS DESTINATION "${includes}")
install(EXPORT mlird NAMESPACE mlird:: FILE mlirdTargets.cmake
        DESTINATION "${package}")
configure_file(cmake/mlirdConfig.cmake.in mlirdConfig.cmake @ONLY)
write_basic_package_version_file(mlirdConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/mlirdConfig.cmake"
              "${PROJECT_BINARY_DIR}/mlirdConfigVersion.cmake"
        DESTINATION "${package}")

set(CPACK_GENERATOR TXZ DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};mlird;Runtime;/")
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The mlird project")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds the faults in MLIR, TOSA and StableHLO files, and offers checked fixes.")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
