# Each layer uses only those above it.
sig_layer(rules m)

if(SIG_WINDOW)
  add_subdirectory(tools)
endif()
