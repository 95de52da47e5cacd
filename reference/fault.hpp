#pragma once

#include <string>
#include <string_view>

namespace banrye::faults {

// What a faulty program does with an input. A crash or a hang is modelled, never carried out.
struct Outcome {
  enum class Kind { output, crash, hang };

  Kind kind = Kind::output;
  std::string output;

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

// An engine that is right but for one mistake. It takes the text of a valid input, because some
// mistakes are in the reading.
struct Fault {
  std::string_view name;     // "fall-after-each-group"
  std::string_view mistake;  // "puyos fall after each group, not after all groups"
  Outcome (*run)(std::string_view input);
};

}  // namespace banrye::faults
