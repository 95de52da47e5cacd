include(${PROJECT_SOURCE_DIR}/cmake/python_tests.cmake)
banrye_python_tests(cli BANRYE=$<TARGET_FILE:banrye> BANRYE_BLOG_DIR=${BANRYE_BLOG_DIR})
