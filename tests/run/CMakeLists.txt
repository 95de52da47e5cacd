banrye_test_program(run_tests banrye::harness)
