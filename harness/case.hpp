#pragma once

#include <string>

namespace banrye {

// A valid input in canonical text, and its right output.
struct Case {
  std::string input;
  std::string answer;

  friend bool operator==(const Case&, const Case&) = default;
};

struct NamedCase : Case {
  std::string name;
};

}  // namespace banrye
