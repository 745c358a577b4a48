include_directories(.)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(sig-cli ${cli_sources})
target_link_libraries(sig-cli PRIVATE sig_ledger)
add_subdirectory(tools/train)

if(SIG_WINDOW)
  add_executable(sig main.c)
  target_link_libraries(sig PRIVATE sig_scenes)
  add_subdirectory(tools)
endif()
