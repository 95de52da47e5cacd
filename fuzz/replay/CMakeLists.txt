add_executable(fuzz_replay)
banrye_compile_settings(fuzz_replay)
banrye_add_sources(fuzz_replay ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(fuzz_replay PRIVATE -O0)
target_link_libraries(fuzz_replay PRIVATE banrye::fuzz)

foreach(target IN LISTS BANRYE_FUZZ_TARGETS)
  add_test(NAME replay.${target} COMMAND fuzz_replay ${target} corpus/fuzz/${target}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
