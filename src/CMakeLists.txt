# Each layer uses only those above it.
sig_layer(rules m)
sig_layer(system sig_rules)
sig_layer(words sig_system)
sig_layer(record sig_words)
sig_layer(formats sig_record PkgConfig::JANSSON)
sig_layer(storage sig_formats)
sig_layer(odds sig_storage)
sig_layer(editor sig_odds)
sig_layer(ai sig_storage Threads::Threads)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(sig-cli ${cli_sources})
target_link_libraries(sig-cli PRIVATE sig_odds sig_ai)
add_subdirectory(tools/train)

if(SIG_WINDOW)
  sig_layer(platform sig_storage PkgConfig::SDL PkgConfig::TEXT)
  sig_layer(ui sig_platform)
  sig_layer(view sig_ui)
  sig_layer(scenes sig_view sig_editor sig_ai)
  add_executable(sig main.c)
  target_link_libraries(sig PRIVATE sig_scenes)
  add_subdirectory(tools)
endif()

# For madvise.
set_source_files_properties(system/machine.c PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
