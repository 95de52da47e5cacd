banrye_test_program(puyo_tests banrye::problems)
target_compile_definitions(puyo_tests PRIVATE
                           PUYO_VALIDATOR="$<TARGET_FILE:puyo_kattis_validator>")
add_dependencies(puyo_tests puyo_kattis_validator)
