# With SIG_FUZZ these are libFuzzer programs. Either way, a test runs each once on the samples and on inputs/,
# where anything that the fuzzer finds is to be kept.
file(GLOB inputs CONFIGURE_DEPENDS inputs/* ../data/v1/* ../data/v2/* ../data/v3/*)
add_library(fuzz_support STATIC fuzz.c)
target_include_directories(fuzz_support PUBLIC ..)
target_link_libraries(fuzz_support PUBLIC sig_journey)

foreach(target action track game settings ledger)
  add_executable(fuzz_${target} fuzz_${target}.c)
  target_link_libraries(fuzz_${target} PRIVATE fuzz_support)
  if(SIG_FUZZ)
    target_sources(fuzz_${target} PRIVATE mutator.c)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${target} PRIVATE rerun.c)
  endif()
  add_test(NAME fuzz/${target} COMMAND fuzz_${target} ${inputs})
endforeach()
