#pragma once

#include <optional>
#include <string>

#include "fuzz/target.hpp"

namespace banrye::fuzz {

struct Finding {
  std::string input;
  std::string failure;
  std::string size;                   // "12 puyos"
  std::optional<std::string> answer;  // none for a reader, or if every engine dies on the input
};

// The smallest input found that fails as `input` does: on the same check, under the same sanitizer,
// or by a hang. Nothing if `input` passes. Engines and readers run only in child processes.
std::optional<Finding> minimize(const Target& target, const std::string& input);

}  // namespace banrye::fuzz
