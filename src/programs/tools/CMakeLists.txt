# The programs that make the assets. Their output is committed, so an ordinary build leaves them out.
foreach(kind sprites sounds)
  file(GLOB sources CONFIGURE_DEPENDS ${kind}/*.c)
  add_executable(make-${kind} EXCLUDE_FROM_ALL batch.c ${sources})
  target_link_libraries(make-${kind} PRIVATE sig_rules PkgConfig::SDL PkgConfig::PRINT)
endforeach()

add_custom_target(assets
  COMMAND make-sprites ${PROJECT_SOURCE_DIR}/assets
  COMMAND make-sounds ${PROJECT_SOURCE_DIR}/assets
  COMMENT "Making the sprites, icons and sounds"
  VERBATIM)
