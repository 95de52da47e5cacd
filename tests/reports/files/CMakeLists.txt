add_executable(sample_report sample_report.cpp)
banrye_compile_settings(sample_report)
target_compile_options(sample_report PRIVATE -O0)
target_link_libraries(sample_report PRIVATE banrye::harness)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name IN ITEMS formats page action)
  add_test(NAME reports.${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(reports.${name} PROPERTIES
                       ENVIRONMENT SAMPLE_REPORT=$<TARGET_FILE:sample_report>
                       SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endforeach()
