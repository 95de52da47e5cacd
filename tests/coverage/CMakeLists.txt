banrye_test_program(coverage_tests banrye::guided_helper banrye::problems)
