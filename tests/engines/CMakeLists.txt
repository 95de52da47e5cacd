banrye_test_program(engines_tests banrye::reference banrye::optimized banrye::blog_originals)

if(TARGET blog_puyo)
  add_dependencies(engines_tests blog_puyo blog_link)
  target_compile_definitions(engines_tests PRIVATE
                             BANRYE_BLOG_PROGRAMS="$<TARGET_FILE_DIR:blog_puyo>")
endif()
