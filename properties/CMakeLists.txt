find_package(rapidcheck REQUIRED)
banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})

banrye_test_program(properties FOLDERS .
                    LIBRARIES banrye::rapid banrye::worlds banrye::problems banrye::blog_originals)
