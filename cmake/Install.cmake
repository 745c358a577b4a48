# The folders are fixed, because the programs look for share/ beside their own bin/. So the tree can be moved.
set(programs sig-cli)
if(SIG_WINDOW)
  list(APPEND programs sig)
  foreach(size 16 32 48 64 128 256)
    install(FILES assets/icons/sig-${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME sig.png)
  endforeach()
endif()

install(TARGETS ${programs} DESTINATION bin)
install(DIRECTORY assets/ DESTINATION share/sig PATTERN desktop EXCLUDE PATTERN translations EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/sig RENAME copyright)
install(DIRECTORY docs/ DESTINATION share/doc/sig FILES_MATCHING PATTERN *.md PATTERN *.jpg)

find_program(GZIP gzip REQUIRED)
set(pages "")
foreach(program ${programs})
  set(source ${PROJECT_SOURCE_DIR}/assets/desktop/${program}.6)
  add_custom_command(OUTPUT ${program}.6.gz
    COMMAND ${GZIP} -9 --no-name < ${source} > ${program}.6.gz
    DEPENDS ${source}
    VERBATIM)
  list(APPEND pages ${PROJECT_BINARY_DIR}/${program}.6.gz)
endforeach()
add_custom_target(manual ALL DEPENDS ${pages})
install(FILES ${pages} DESTINATION share/man/man6)
