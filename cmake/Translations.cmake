# Compiles the catalogues into share/locale, and writes their texts into the desktop files.
find_program(MSGFMT msgfmt REQUIRED)

set(translations ${PROJECT_SOURCE_DIR}/assets/translations)
file(GLOB catalogues CONFIGURE_DEPENDS ${translations}/*.po)

# msgfmt wants a folder whose LINGUAS lists exactly the catalogues in it.
set(gathered ${PROJECT_BINARY_DIR}/catalogues)
set(languages "")
set(translated "")
foreach(catalogue ${catalogues})
  get_filename_component(language ${catalogue} NAME_WE)
  set(folder ${PROJECT_BINARY_DIR}/share/locale/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/sig.mo ${gathered}/${language}.po
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${MSGFMT} --check-format ${catalogue} -o ${folder}/sig.mo
    COMMAND ${CMAKE_COMMAND} -E copy ${catalogue} ${gathered}
    DEPENDS ${catalogue}
    VERBATIM)
  install(FILES ${folder}/sig.mo DESTINATION share/locale/${language}/LC_MESSAGES)
  string(APPEND languages "${language}\n")
  list(APPEND translated ${gathered}/${language}.po)
endforeach()
file(CONFIGURE OUTPUT ${gathered}/LINGUAS CONTENT "${languages}\n")

set(desktop_files "")
# sig_desktop_file(NAME FORMAT FOLDER): assets/desktop/NAME.in in every language, as share/FOLDER/NAME.
function(sig_desktop_file name format folder)
  set(template ${PROJECT_SOURCE_DIR}/assets/desktop/${name}.in)
  set(output ${PROJECT_BINARY_DIR}/share/${folder}/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E env --unset=LINGUAS GETTEXTDATADIRS=${translations}
            ${MSGFMT} --${format} --template ${template} -d ${gathered} -o ${output}
    DEPENDS ${template} ${translated} ${gathered}/LINGUAS ${translations}/its/sig.its
    VERBATIM)
  install(FILES ${output} DESTINATION share/${folder})
  set(desktop_files ${desktop_files} ${output} PARENT_SCOPE)
endfunction()

if(SIG_WINDOW AND NOT WIN32)
  sig_desktop_file(sig.desktop desktop applications)
  sig_desktop_file(local.sig.Sig.metainfo.xml xml metainfo)
  sig_desktop_file(sig.xml xml mime/packages)
endif()

add_custom_target(translations DEPENDS ${translated} ${desktop_files})
add_dependencies(sig-cli translations)
if(SIG_WINDOW)
  add_dependencies(sig translations)
endif()
