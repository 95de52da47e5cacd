include(${PROJECT_SOURCE_DIR}/cmake/python_tests.cmake)
banrye_python_tests(packaging BANRYE=$<TARGET_FILE:banrye> BUILD=${PROJECT_BINARY_DIR}
                    CMAKE=${CMAKE_COMMAND} CPACK=${CMAKE_CPACK_COMMAND})
