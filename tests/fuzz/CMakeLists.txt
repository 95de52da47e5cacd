if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  include(${PROJECT_SOURCE_DIR}/cmake/python_tests.cmake)
  banrye_python_tests(fuzz BANRYE_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                      BANRYE_BLOG_DIR=${BANRYE_BLOG_DIR})
endif()
