#include "fuzz/libfuzzer/target_name.hpp"

const char* const banrye::fuzz::kTargetName = BANRYE_FUZZ_TARGET;
