banrye_test_program(link_tests banrye::problems)
add_dependencies(link_tests validate_link)
target_compile_definitions(link_tests PRIVATE VALIDATE_LINK="$<TARGET_FILE:validate_link>")
