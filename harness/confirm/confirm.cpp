#include "harness/confirm/confirm.hpp"

#include <fmt/core.h>

#include <utility>

#include "harness/base/errors.hpp"

namespace banrye {

void confirm_answer(const Problem& problem, const Case& found) {
  const Reading reference = problem.solve(found.input, "reference");
  if (reference.input_class != InputClass::valid) {
    throw HarnessError(fmt::format("no verdict: this input should be valid, but {}:\n{}",
                                   reference.cause, found.input));
  }
  if (reference.text == found.answer) return;
  const Case by_reference{found.input, reference.text};
  const std::string_view answer = found.answer;
  if (!problem.judge({&by_reference, 1}, {&answer, 1}).front().accepted) {
    throw HarnessError(
        fmt::format("no verdict: the reference disagrees with the expected answer\n"
                    "input:\n{}expected:\n{}reference:\n{}",
                    found.input, found.answer, reference.text));
  }
}

std::optional<Evidence> reproduce(Examiner& fresh, const Case& tried, const Limits& limits,
                                  const Wanted& wanted, int tries) {
  constexpr int kMostRepeats = 10;
  constexpr double kRepeatSeconds = 0.25;
  Evidence evidence;
  while (evidence.failures == 0) {
    if (evidence.runs++ == tries) return std::nullopt;
    evidence.outcome = fresh.examine_one(tried, limits);
    if (evidence.outcome.failed() && wanted(evidence.outcome)) ++evidence.failures;
  }
  if (is_limit(evidence.outcome.verdict)) return evidence;
  double spent = 0;
  for (int repeat = 0; repeat < kMostRepeats && spent < kRepeatSeconds; ++repeat) {
    const Outcome again = fresh.examine_one(tried, limits);
    spent += again.run.cpu_seconds;
    ++evidence.runs;
    if (again.failed()) ++evidence.failures;
  }
  return evidence;
}

}  // namespace banrye
