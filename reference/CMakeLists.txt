banrye_library(reference)
target_link_libraries(banrye_reference PUBLIC banrye::games)
banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
