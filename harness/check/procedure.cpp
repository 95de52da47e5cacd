#include "harness/check/procedure.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "harness/base/errors.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/parallel.hpp"
#include "harness/check/explain.hpp"
#include "harness/check/stages.hpp"

namespace banrye {
namespace {

struct Step {
  std::string_view stage;  // empty for a step that the result does not list
  void (*run)(Subject&);
};

void try_stored_doubtful(Subject& subject) {
  stage::try_doubtful_inputs(subject, false);
}

void try_all_doubtful(Subject& subject) {
  stage::try_doubtful_inputs(subject, true);
}

void sanitize_unless_promised(Subject& subject) {
  if (subject.result.promised.empty()) return stage::sanitize_saved(subject);
  subject.skipped(stage::kSanitizers, "a package's promises are about the judge's build alone");
}

void sanitize_if_it_passed(Subject& subject) {
  if (!subject.refuted()) return stage::sanitize_saved(subject);
  subject.skipped(stage::kSanitizers, "the judge's build already fails this input");
}

std::vector<Step> steps_of(Task task) {
  using namespace stage;
  if (task == Task::judge) {
    return {{kSaved, judge_saved},
            {kSanitizers, sanitize_unless_promised},
            {"", try_stored_doubtful},
            {"", explain_findings}};
  }
  if (task == Task::shrink) {
    return {{kGiven, shrink_given}, {kSanitizers, sanitize_if_it_passed}, {"", explain_findings}};
  }
  return {{kSaved, replay_saved},         {kSearch, search},
          {kFresh, rerun_fresh},          {kCoverage, search_guided},
          {kSanitizers, sanitize_varied}, {kLineEnds, vary_line_ends},
          {"", try_all_doubtful},         {"", explain_findings}};
}

// Spare cores make what the stages would otherwise wait for, one after another.
void prepare(Subject& subject, Task task) {
  if (task != Task::check || subject.jobs < 2) return;
  subject.show("compiling");
  const std::vector<std::function<void()>> chores = {
      [&] { subject.solution().build(Variant::judge); },
      [&] { subject.solution().build(Variant::sanitized); }, [&] { subject.campaign.inputs(); }};
  parallel_for(chores.size(), subject.jobs, [&](std::size_t i, std::size_t) { chores[i](); });
}

// Returns why `work` did not finish; empty when it did.
std::string why_unfinished(Campaign& campaign, const std::function<void()>& work) {
  try {
    throw_if_interrupted();
    work();
    return {};
  } catch (const Interrupted& error) {
    return error.what();
  } catch (const UsageError& error) {
    return error.what();
  } catch (const std::exception& error) {
    if (interrupt_requested()) return Interrupted().what();
    campaign.note_error(error.what());
    return "banrye or the problem's own programs failed";
  }
}

void list_as_skipped(std::string_view name, std::string_view why, SolutionResult& result) {
  const auto listed = [&](const Stage& stage) { return stage.name == name; };
  if (name.empty() || std::any_of(result.checks.begin(), result.checks.end(), listed)) return;
  result.checks.push_back({std::string(name), 0, std::string(why)});
}

// Only the judge's own build on a valid input can earn a pass.
bool any_input_ran(const SolutionResult& result) {
  return std::any_of(result.checks.begin(), result.checks.end(), [](const Stage& ran) {
    return ran.inputs > 0 &&
           (ran.name == stage::kSaved || ran.name == stage::kSearch || ran.name == stage::kGiven);
  });
}

bool keeps_promise(const Submission& submission, const SolutionResult& result) {
  const auto among = [](const std::vector<Verdict>& verdicts) {
    return [&verdicts](const CaseVerdict& judged) {
      return std::find(verdicts.begin(), verdicts.end(), judged.verdict) != verdicts.end();
    };
  };
  const std::vector<CaseVerdict>& cases = result.cases;
  return !cases.empty() && std::all_of(cases.begin(), cases.end(), among(submission.permitted)) &&
         (submission.required.empty() ||
          std::any_of(cases.begin(), cases.end(), among(submission.required)));
}

}  // namespace

SolutionResult run_solution(Campaign& campaign, Task task, const Submission& solution,
                            std::size_t jobs) {
  SolutionResult result{solution.path.string(), "unknown"};
  result.promised = solution.promised;
  const std::vector<Step> steps = steps_of(task);
  bool built = false;
  const std::string stopped = why_unfinished(campaign, [&] {
    if (!solution.unsupported.empty()) throw UsageError(solution.unsupported);
    Subject subject(campaign, solution, jobs, result);
    prepare(subject, task);
    built = subject.build();
    if (!built) return;
    for (const Step& step : steps) {
      step.run(subject);
      throw_if_interrupted();
    }
  });
  for (const Step& step : steps) {
    list_as_skipped(step.stage, stopped.empty() ? "it was not built" : stopped, result);
  }
  if (result.counterexamples.empty() && !stopped.empty()) {
    result.message = stopped;
  } else if (result.counterexamples.empty() && built) {
    result.verdict = any_input_ran(result) ? Verdict::passed : Verdict::not_checked;
    if (result.verdict == Verdict::not_checked) result.message = "no valid input ran";
  }
  result.kept_promise = !result.promised.empty() && keeps_promise(solution, result);
  return result;
}

void run_cross_stage(Campaign& campaign, const Submission& solution, std::size_t jobs,
                     std::span<const Case> counterexamples, SolutionResult& result) {
  if (result.verdict == Verdict::compile_error || result.verdict == Verdict::not_checked) {
    return list_as_skipped(stage::kCross, "it was not run", result);
  }
  if (counterexamples.empty()) {
    return list_as_skipped(stage::kCross, "no other solution gave a counterexample", result);
  }
  const bool explained = result.verdict != Verdict::passed;
  const std::string stopped = why_unfinished(campaign, [&] {
    Subject subject(campaign, solution, jobs, result);
    if (!subject.build()) throw HarnessError(solution.path.string() + " changed during the run");
    stage::try_others(subject, counterexamples);
    if (!explained) explain_findings(subject);
  });
  list_as_skipped(stage::kCross, stopped, result);
}

}  // namespace banrye
