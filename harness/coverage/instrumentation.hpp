#pragma once

#include <filesystem>
#include <string>
#include <vector>

// How to build Variant::coverage, with GCC or Clang.
namespace banrye {

// They follow the judge's flags.
std::vector<std::string> coverage_flags();

// The shared library to link, by this path, and to mount. The program also runs by itself.
std::filesystem::path coverage_runtime();

}  // namespace banrye
