banrye_test_program(folder_tests banrye::folder)
