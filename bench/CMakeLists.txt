add_executable(bench_odds odds.c)
target_link_libraries(bench_odds PRIVATE sig_craft)
add_subdirectory(computer)
