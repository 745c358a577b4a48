# The build tree has the shape of an installed one, so the programs find their assets in one way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/sig SYMBOLIC)

if(WIN32)
  set(THIS_SYSTEM windows)
  set(OTHER_SYSTEM linux)
else()
  set(THIS_SYSTEM linux)
  set(OTHER_SYSTEM windows)
endif()

# sig_layer(STOREY/FOLDER LIBRARY...): the static library sig_FOLDER, made of everything in that folder of src/,
# which may include only the layers declared before it. A header is named from its layer: "rules/game.h".
function(sig_layer path)
  get_filename_component(folder ${path} NAME)
  get_filename_component(storey ${PROJECT_SOURCE_DIR}/src/${path} DIRECTORY)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${storey}/${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/${OTHER_SYSTEM}\\.c$")
  add_library(sig_${folder} STATIC ${sources})
  target_include_directories(sig_${folder} PUBLIC ${storey})
  target_link_libraries(sig_${folder} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY SIG_LAYERS ${folder})
  get_property(layers GLOBAL PROPERTY SIG_LAYERS)
  list(JOIN layers "," allowed)
  add_custom_command(TARGET sig_${folder} PRE_LINK VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${storey}/${folder} -DALLOWED=${allowed}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake)
endfunction()
