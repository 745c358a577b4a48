# What every program needs on Windows. The build's bin/ is laid out like the package, so they run from there.
enable_language(RC)
set(libraries ${CMAKE_FIND_ROOT_PATH})
set(here ${CMAKE_CURRENT_LIST_DIR})

find_library(INTL intl REQUIRED)
include_directories(SYSTEM ${libraries}/include)
link_libraries(${INTL})

find_program(ICOTOOL icotool REQUIRED)
set(icons ${PROJECT_SOURCE_DIR}/assets/icons)
add_custom_command(OUTPUT sig.ico
  COMMAND ${ICOTOOL} --create --output sig.ico ${icons}/sig-16.png ${icons}/sig-32.png ${icons}/sig-48.png
          ${icons}/sig-64.png --raw ${icons}/sig-256.png
  DEPENDS ${icons}/sig-256.png
  VERBATIM)
configure_file(${here}/sig.rc.in sig.rc @ONLY)
add_custom_command(OUTPUT resources.o
  COMMAND ${CMAKE_RC_COMPILER} --input sig.rc --output resources.o
  DEPENDS ${PROJECT_BINARY_DIR}/sig.rc sig.ico ${here}/sig.manifest
  VERBATIM)
add_custom_target(resources DEPENDS resources.o)
add_library(sig_resources INTERFACE)
add_dependencies(sig_resources resources)
target_link_options(sig_resources INTERFACE ${PROJECT_BINARY_DIR}/resources.o)
link_libraries(sig_resources)

file(GLOB dlls ${libraries}/bin/libintl*.dll ${libraries}/bin/libfribidi*.dll)
file(COPY ${dlls} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK ../share ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/share SYMBOLIC)

# The fonts are copied unchanged, as their licences ask.
set(fonts ${here}/fonts.conf ${here}/own.conf)
foreach(font GentiumBookPlus-Regular GentiumBookPlus-Bold Amiri-Regular Amiri-Bold DejaVuSans DejaVuSans-Bold)
  find_file(FONT_${font} ${font}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/gentiumplus opentype/fonts-hosny-amiri truetype/dejavu)
  list(APPEND fonts ${FONT_${font}})
endforeach()
file(COPY ${fonts} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)
