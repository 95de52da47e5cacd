find_package(Python3 REQUIRED COMPONENTS Interpreter)

# banrye_python_tests(<area> [<variable>=<value>...]): each NAME_test.py of the current folder as
# the test <area>.NAME. A file in which unittest skips anything shows as skipped.
function(banrye_python_tests area)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
  foreach(file IN LISTS files)
    string(REPLACE _test.py "" name ${file})
    add_test(NAME ${area}.${name} COMMAND Python3::Interpreter -B -m unittest -v ${file}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${area}.${name} PROPERTIES
                         ENVIRONMENT "BANRYE_CACHE=${PROJECT_BINARY_DIR}/test-cache;${ARGN}"
                         SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
  endforeach()
endfunction()
