banrye_test_program(base_tests banrye::harness)
