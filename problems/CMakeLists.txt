find_package(yaml-cpp REQUIRED)

banrye_library(problems)
target_link_libraries(banrye_problems PUBLIC banrye::reference banrye::optimized banrye::harness
                                      PRIVATE yaml-cpp)

file(GLOB_RECURSE regression_cases CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/corpus/regression/*.in ${PROJECT_SOURCE_DIR}/corpus/regression/*.ans)
banrye_embed(banrye_problems regression_cases
             BASE ${PROJECT_SOURCE_DIR}/corpus/regression FILES ${regression_cases})

file(GLOB package_files CONFIGURE_DEPENDS
     */kattis/statement.tex ${PROJECT_SOURCE_DIR}/examples/*/right.cpp)
banrye_embed(banrye_problems package_files BASE ${PROJECT_SOURCE_DIR} FILES ${package_files})

banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
