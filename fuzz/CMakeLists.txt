if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(WARNING "The fuzz targets are left out: libFuzzer needs Clang")
  return()
endif()

include(instrument.cmake)

set(sanitizers -fsanitize=address,undefined)
# UBSan's checks on pointers pin every local to the stack, which multiplies the time to compile and
# to run. AddressSanitizer catches a bad pointer once it is used.
set(BANRYE_INSTRUMENT -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers}
                      -fno-sanitize=null,alignment,pointer-overflow,object-size,vptr,function
                      -fno-sanitize-recover=all -fsanitize=fuzzer-no-link)
banrye_fuzz_library(banrye::problems)
target_link_options(banrye_fuzz INTERFACE ${sanitizers})
# Only the readers gain from traced comparisons, which would make the engines several times slower.
foreach(copy instrumented_reference instrumented_optimized)
  target_compile_options(${copy} PRIVATE -fno-sanitize-coverage=trace-cmp)
endforeach()

banrye_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
