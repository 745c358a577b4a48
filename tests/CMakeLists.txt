add_library(test_main STATIC support/main.c)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_main PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_main PUBLIC PkgConfig::CHECK)

# sig_tests(FOLDER LIBRARY...): one Check program for each FOLDER/test_*.c.
function(sig_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE "test_" "" name ${name})
    add_executable(test_${folder}_${name} ${source})
    target_link_libraries(test_${folder}_${name} PRIVATE test_main ${ARGN})
    add_test(NAME ${folder}/${name} COMMAND test_${folder}_${name})
  endforeach()
endfunction()

sig_tests(rules sig_rules)
