find_library(SECCOMP_LIBRARY seccomp REQUIRED)
find_library(MD_LIBRARY md REQUIRED)

banrye_library(harness)
target_link_libraries(banrye_harness PUBLIC fmt::fmt Threads::Threads
                                     PRIVATE nlohmann_json::nlohmann_json ${SECCOMP_LIBRARY}
                                             ${MD_LIBRARY})
banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
