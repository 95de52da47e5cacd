banrye_test_program(build_tests banrye::harness)
