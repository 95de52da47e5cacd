banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})

banrye_test_program(game_tests FOLDERS engines link puyo
                    LIBRARIES banrye::problems banrye::blog_originals)
add_dependencies(game_tests validate_link puyo_kattis_validator)
target_compile_definitions(game_tests PRIVATE VALIDATE_LINK="$<TARGET_FILE:validate_link>"
                           PUYO_VALIDATOR="$<TARGET_FILE:puyo_kattis_validator>")
if(TARGET blog_puyo)
  add_dependencies(game_tests blog_puyo blog_link)
  target_compile_definitions(game_tests PRIVATE BANRYE_BLOG_PROGRAMS="$<TARGET_FILE_DIR:blog_puyo>")
endif()

banrye_test_program(harness_tests
                    FOLDERS base build coverage folder pipeline reports run script_hosts warm
                    LIBRARIES banrye::guided_helper banrye::problems)
add_dependencies(harness_tests run_probe)
target_compile_definitions(harness_tests PRIVATE BANRYE_RUN_PROBE="$<TARGET_FILE:run_probe>")
