add_library(banrye_blog_originals STATIC EXCLUDE_FROM_ALL)
add_library(banrye::blog_originals ALIAS banrye_blog_originals)
banrye_compile_settings(banrye_blog_originals)

if(NOT BANRYE_BLOG_DIR)
  target_sources(banrye_blog_originals PRIVATE absent.cpp)
  return()
endif()

# As a system folder: the programs are not ours to warn about.
target_include_directories(banrye_blog_originals SYSTEM PRIVATE ${BANRYE_BLOG_DIR})
target_sources(banrye_blog_originals PRIVATE in_process.cpp)

# Each also stands alone, as blog_puyo and blog_link.
foreach(game puyo link)
  if(NOT EXISTS ${BANRYE_BLOG_DIR}/${game}.cpp)
    message(FATAL_ERROR "BANRYE_BLOG_DIR is ${BANRYE_BLOG_DIR}, which has no ${game}.cpp")
  endif()
  add_executable(blog_${game} EXCLUDE_FROM_ALL ${BANRYE_BLOG_DIR}/${game}.cpp)
  # From C++17 on, the global `visit` of puyo.cpp clashes with std::visit.
  set_target_properties(blog_${game} PROPERTIES CXX_STANDARD 14 EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(blog_${game} PRIVATE -w)
endforeach()
