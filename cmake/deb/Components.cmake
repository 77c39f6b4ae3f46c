# CPack reads this once for each kind of package. A .deb holds only its own release's files.
if(CPACK_GENERATOR STREQUAL "DEB")
  list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" release)
endif()
