#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "fuzz/target.hpp"

// Inputs are the problem's own text. Both functions take any bytes, and may return more than
// `limit` of them.
namespace banrye::fuzz {

std::string mutate(const Target& target, std::string_view bytes, std::size_t limit,
                   Choices& choices);

std::string cross(const Target& target, std::string_view first, std::string_view second,
                  Choices& choices);

}  // namespace banrye::fuzz
