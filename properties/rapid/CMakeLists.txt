banrye_library(rapid)
target_link_libraries(banrye_rapid PUBLIC banrye::harness rapidcheck)
# RapidCheck's templates take longer to optimize than to run.
target_compile_options(banrye_rapid PRIVATE -O0)
