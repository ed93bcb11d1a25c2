# The install rules of the top CMakeLists.txt. What they install finds its parts by relative paths, so it may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS libmarkv EXPORT markv INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES c/libmarkv.h c/markv.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(PROGRAMS "${bin_dir}/${command}" TYPE BIN OPTIONAL)

# For find_package.
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/markv")
configure_package_config_file(cmake/markv-config.cmake.in package/markv-config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(package/markv-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT markv NAMESPACE markv:: FILE markv-targets.cmake DESTINATION "${package_dir}")
install(FILES cmake/markv.cmake
  "${PROJECT_BINARY_DIR}/package/markv-config.cmake" "${PROJECT_BINARY_DIR}/package/markv-config-version.cmake"
  DESTINATION "${package_dir}")

# For pkg-config.
file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(pc_defines "")
if(MARKV_SHARED)
  set(pc_defines " -DMARKV_SHARED")
endif()
configure_file(cmake/markv.pc.in package/markv.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/markv.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
