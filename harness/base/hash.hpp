#pragma once

#include <string>
#include <string_view>

namespace banrye {

// In lower-case hex. Strong enough that a stranger's file cannot pose as a cached build.
std::string sha256(std::string_view bytes);

}  // namespace banrye
