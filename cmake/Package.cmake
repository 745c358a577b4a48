set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Sig contributors")
set(CPACK_PACKAGE_FILE_NAME sig-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Sig is two games played in the sand with throwing sticks: a hunt over four
rows of holes, and a race along a spiral strewn with obstacles. Play with
friends at one screen or against the computer, and build tracks of your own.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(SIG_WINDOW)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-sil-gentiumplus, fonts-hosny-amiri, fonts-dejavu-core")
  # xdg-open shows the folder of a saved picture or track.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, xdg-utils")
endif()

include(CPack)
