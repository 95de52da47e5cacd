banrye_test_program(warm_tests banrye::harness)
