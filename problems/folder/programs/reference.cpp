#include "problems/folder/programs/reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "harness/base/errors.hpp"
#include "harness/base/parallel.hpp"

namespace banrye::folder {
namespace {

constexpr double kVettingSeconds = 1;
constexpr double kTimingSeconds = 5;  // for each submission

// The largest tests come first, as they are likely the slowest and time may run out.
std::optional<double> slowest_run(OwnProgram& submission, std::vector<Test> tests) {
  if (submission.build().status != Build::Status::ready) return std::nullopt;
  std::ranges::stable_sort(tests, std::greater{}, [](const Test& test) {
    std::error_code left_to_the_reading;
    return std::filesystem::file_size(test.input, left_to_the_reading);
  });
  std::optional<double> slowest;
  double spent = 0;
  for (auto test = tests.begin(); test != tests.end() && spent < kTimingSeconds; ++test) {
    const RunResult run = submission.run_fresh({load_test(*test).input});
    if (!run.succeeded()) break;
    slowest = std::max(slowest.value_or(0), run.cpu_seconds);
    spent += run.cpu_seconds;
  }
  return slowest;
}

}  // namespace

Reference::Reference(const Layout& layout, Isolation isolation, Checkers& checkers, WarningLog& log)
    : layout_(layout),
      candidates_(own_programs("reference", layout.references, layout, isolation)),
      checkers_(checkers),
      log_(log) {}

std::string Reference::why_unfit(OwnProgram& candidate) {
  if (candidate.build().status == Build::Status::compile_error) return "it does not build";
  double spent = 0;
  for (const Test& test : layout_.tests) {
    const Case stored = load_test(test);
    const RunResult run = candidate.run_fresh({stored.input});
    if (!run.succeeded()) return fmt::format("{}: {}", test.name, candidate.describe_ending(run));
    const std::string_view output = run.output;
    if (!checkers_.judge({&stored, 1}, {&output, 1}).front().accepted) {
      return fmt::format("it is wrong on {}", test.name);
    }
    if (!checkers_.takes_as_answer({stored.input, run.output})) {
      return "the output validator does not take its output in place of an .ans file";
    }
    spent += std::max(run.cpu_seconds, kVettingSeconds / 20);
    if (spent >= kVettingSeconds) break;
  }
  return {};
}

OwnProgram* Reference::chosen() {
  return chosen_.get([&]() -> OwnProgram* {
    if (!layout_.is_package()) return candidates_.front().get();
    for (const auto& candidate : candidates_) {
      if (candidate->build().status == Build::Status::unavailable) continue;
      const std::string reason = why_unfit(*candidate);
      if (reason.empty()) return candidate.get();
      log_.add("unfit-reference", fmt::format("{} cannot serve as the reference: {}",
                                              candidate->path().string(), reason));
    }
    return nullptr;
  });
}

OwnProgram& Reference::program() {
  if (OwnProgram* found = chosen()) return *found;
  std::string message = fmt::format("{} has no accepted submission that can answer new inputs here",
                                    layout_.folder.string());
  for (const auto& candidate : candidates_) {
    const Build& built = candidate->build();
    message +=
        fmt::format("\n{}: {}", candidate->path().string(),
                    built.status == Build::Status::ready ? why_unfit(*candidate) : built.message);
  }
  throw HarnessError(message);
}

std::string Reference::output_of(RunResult run, std::string_view input) {
  if (!run.succeeded()) program().fail("failed: " + program().describe_ending(run), input, run);
  return std::move(run.output);
}

std::string Reference::answer_fresh(std::string_view input) {
  return output_of(program().run_fresh({input}), input);
}

std::vector<std::string> Reference::answer_each(std::span<const std::string_view> inputs) {
  std::vector<std::string> answers;
  for (RunResult& run : program().run_while(reading_each(inputs), &RunResult::succeeded)) {
    answers.push_back(output_of(std::move(run), inputs[answers.size()]));
  }
  return answers;
}

std::optional<double> Reference::slowest_seconds() {
  std::vector<std::optional<double>> times(candidates_.size());
  parallel_for(times.size(), available_cores(), [&](std::size_t index, std::size_t /*worker*/) {
    times[index] = slowest_run(*candidates_[index], layout_.tests);
  });
  return times.empty() ? std::nullopt : std::ranges::max(times);
}

}  // namespace banrye::folder
