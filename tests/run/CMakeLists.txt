add_subdirectory(probe)
banrye_test_program(run_tests banrye::harness)
add_dependencies(run_tests run_probe)
target_compile_definitions(run_tests PRIVATE BANRYE_RUN_PROBE="$<TARGET_FILE:run_probe>")
