add_executable(sample_report sample_report.cpp)
banrye_compile_settings(sample_report)
target_compile_options(sample_report PRIVATE -O0)
target_link_libraries(sample_report PRIVATE banrye::harness)

include(${PROJECT_SOURCE_DIR}/cmake/python_tests.cmake)
banrye_python_tests(reports SAMPLE_REPORT=$<TARGET_FILE:sample_report>
                    BANRYE=$<TARGET_FILE:banrye>)
