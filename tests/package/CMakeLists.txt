# The other scripts here need a release build, and packages.sh needs root, so .ci/run runs those.
add_test(NAME package/catalogue_check COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/catalogue_check.sh)
add_test(NAME package/too_old COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/too_old.sh)

list(LENGTH catalogues count)
if(count GREATER_EQUAL 3)
  add_test(NAME package/translations COMMAND ${PROJECT_SOURCE_DIR}/assets/translations/catalogues check)
endif()

foreach(program ${programs})
  add_test(NAME package/manual_${program}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:${program}>
            ${PROJECT_SOURCE_DIR}/assets/desktop/${program}.6)
endforeach()
