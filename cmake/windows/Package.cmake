# The target `packages` makes a zip that runs where it is unpacked, and an installer of the same files.
set_target_properties(sig PROPERTIES WIN32_EXECUTABLE ON)
# For src/core/system/heap/windows.c.
target_link_options(sig_system INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=free,--undefined=__wrap_free)

install(TARGETS sig sig-cli DESTINATION .)
install(FILES ${dlls} DESTINATION .)
install(FILES ${fonts} DESTINATION fonts)
install(DIRECTORY assets/ DESTINATION share/sig PATTERN desktop EXCLUDE PATTERN translations EXCLUDE)
install(DIRECTORY docs/ DESTINATION manual FILES_MATCHING PATTERN *.md PATTERN *.jpg)
install(FILES LICENSE DESTINATION licences RENAME sig.txt)
install(FILES ${here}/about-licences.txt DESTINATION licences RENAME README.txt)
install(DIRECTORY ${libraries}/licences ${libraries}/sources DESTINATION . PATTERN check.txt EXCLUDE)
foreach(package fonts-sil-gentiumplus fonts-hosny-amiri fonts-dejavu-core mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence LGPL-2.1 MPL-1.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

find_program(MAKENSIS makensis REQUIRED)
set(name sig-${PROJECT_VERSION}-windows)
add_custom_target(packages
  COMMAND ${CMAKE_COMMAND} -E rm -rf Sig ${name}.zip
  COMMAND ${CMAKE_COMMAND} --install . --prefix Sig --strip
  COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip Sig
  COMMAND ${MAKENSIS} -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DOUTPUT=${name}-setup.exe
          ${here}/installer.nsi
  VERBATIM)
add_dependencies(packages sig sig-cli)
