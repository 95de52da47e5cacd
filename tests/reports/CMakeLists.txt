banrye_test_program(reports_tests banrye::harness)
banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
