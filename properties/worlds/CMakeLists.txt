banrye_library(worlds)
target_link_libraries(banrye_worlds PUBLIC banrye::reference banrye::optimized)
