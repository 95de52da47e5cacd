find_package(rapidcheck REQUIRED)
banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
