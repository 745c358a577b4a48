add_executable(bench_computer calibration.c loss.c main.c race.c speed.c strategy.c)
target_link_libraries(bench_computer PRIVATE sig_ai)
