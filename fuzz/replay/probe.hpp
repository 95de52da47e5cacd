#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/cpu_limit.hpp"
#include "fuzz/target.hpp"

namespace banrye::fuzz {

// How one run of a target went.
struct Symptom {
  std::string what;     // empty if it did not fail
  bool deadly = false;  // it ended the process
  bool skipped = false;

  friend bool operator==(const Symptom&, const Symptom&) = default;
};

// In this process, which a deadly input ends.
Symptom run_check(const Target& target, std::string_view input);

// Runs cases in one child, up to the first that fails. Returns a symptom for each that ran.
std::vector<Symptom> probe(const Target& target, std::span<const Case> cases,
                           std::chrono::milliseconds hang_time = kHangTime);

}  // namespace banrye::fuzz
