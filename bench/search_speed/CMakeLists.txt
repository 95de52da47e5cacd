add_executable(bench_search)
banrye_compile_settings(bench_search)
banrye_add_sources(bench_search ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(bench_search PRIVATE
                           BANRYE_PROGRAMS="${PROJECT_SOURCE_DIR}/tests/programs/right")
target_link_libraries(bench_search PRIVATE banrye::problems)
