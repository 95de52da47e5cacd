add_library(banrye_optimized INTERFACE)
add_library(banrye::optimized ALIAS banrye_optimized)
