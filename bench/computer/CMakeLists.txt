add_executable(bench_computer calibration.c goals.c loss.c main.c race.c speed.c strategy.c tricks.c)
target_compile_definitions(bench_computer PRIVATE BENCH_TRACKS="${CMAKE_CURRENT_SOURCE_DIR}/tracks")
target_link_libraries(bench_computer PRIVATE sig_ai)
