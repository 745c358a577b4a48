# Each layer uses only those above it.
sig_layer(rules m)
sig_layer(system sig_rules)

if(SIG_WINDOW)
  add_subdirectory(tools)
endif()
