banrye_test_program(script_host_tests banrye::harness)
