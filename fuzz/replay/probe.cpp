#include "fuzz/replay/probe.hpp"

#include "fuzz/failure.hpp"
#include "fuzz/replay/child.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::string_view kSkipped = "skipped";

}  // namespace

Symptom run_check(const Target& target, std::string_view input) {
  try {
    return {.skipped = !target.check(input)};
  } catch (const Failure& failure) {
    return {failure.what()};
  }
}

std::vector<Symptom> probe(const Target& target, std::span<const Case> cases,
                           std::chrono::milliseconds hang_time) {
  const ChildReport report = in_child([&](const Send& send) {
    for (const Case& each : cases) {
      limit_cpu(hang_time);
      const Symptom symptom = run_check(target, each.input);
      limit_cpu({});
      send(symptom.skipped ? kSkipped : symptom.what);
      if (!symptom.what.empty()) return;
    }
  });
  std::vector<Symptom> symptoms;
  for (const std::string& message : report.messages) {
    symptoms.push_back(message == kSkipped ? Symptom{.skipped = true} : Symptom{message});
  }
  if (!report.death.empty()) symptoms.push_back({report.death, true});
  return symptoms;
}

}  // namespace banrye::fuzz
