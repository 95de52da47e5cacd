find_package(benchmark REQUIRED)

add_executable(bench_engines)
banrye_compile_settings(bench_engines)
banrye_add_sources(bench_engines ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(bench_engines PRIVATE banrye::optimized benchmark::benchmark fmt::fmt)

# Each case first checks its engine against the flood fill, so the shortest run is a test.
add_test(NAME bench_engines.agree COMMAND bench_engines --benchmark_min_time=0
                                          --benchmark_repetitions=1)
