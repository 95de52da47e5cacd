banrye_test_program(pipeline_tests banrye::harness)
