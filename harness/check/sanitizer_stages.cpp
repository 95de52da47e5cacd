#include <algorithm>
#include <atomic>

#include "harness/base/interrupt.hpp"
#include "harness/build/sanitizer_report.hpp"
#include "harness/check/hunt.hpp"
#include "harness/check/limits.hpp"
#include "harness/check/stages.hpp"
#include "harness/generate/listed_stream.hpp"

namespace banrye::stage {
namespace {

constexpr std::string_view kNoneFinished = "the instrumented build finished no input";

bool is_undefined(const Outcome& outcome) {
  return outcome.verdict == Verdict::undefined_behaviour;
}

// The sanitized build on its runners.
class Sanitizer {
 public:
  // Nothing, with the stage entered as skipped, when there is no such build.
  static std::optional<Sanitizer> open(Subject& subject) {
    subject.show(kSanitizers);
    const Build& built = subject.solution().build(Variant::sanitized);
    if (built.status == Build::Status::ready) return Sanitizer(subject, built.program);
    subject.skipped(kSanitizers, built.message);
    return std::nullopt;
  }

  Rig& rig() { return rig_; }

  // Naming the source line is slow, so only the finding's own run does it.
  void record(Finding finding, double found_seconds, const std::filesystem::path& stored_as = {}) {
    if (!interrupt_requested()) {
      Rig named = subject_.rig_for(symbolizing(program_), instrumented_limits(rig_.full_limits()));
      Outcome outcome = named.fresh().examine_one(finding.smallest, named.full_limits());
      if (is_undefined(outcome)) finding.evidence.outcome = std::move(outcome);
    }
    subject_.record(finding, kSanitizers, found_seconds, stored_as);
  }

 private:
  Sanitizer(Subject& subject, const Program& program)
      : subject_(subject),
        program_(program),
        rig_(subject.rig_for(program, instrumented_limits(subject.rig().full_limits()))) {
    // It earns no limit verdict, so a short limit would only lose inputs. But a solution that is
    // known to hang would spend the whole of a long one again and again.
    if (!is_limit(subject.result.verdict)) rig_.wait_out_every_run();
  }

  Subject& subject_;
  const Program& program_;
  Rig rig_;
};

Quota varied_quota(const CheckOptions& options, std::uint64_t listed, const InputStream* varied) {
  constexpr std::uint64_t kFewestVaried = 300;
  constexpr std::uint64_t kMostVaried = 20'000;
  constexpr double kShareOfTime = 0.2;
  constexpr double kLastResortSeconds = 60;
  if (varied == nullptr) return {listed};
  const std::uint64_t fewest =
      listed + std::max<std::uint64_t>(kFewestVaried, varied->opening_size());
  if (!options.seconds) return {fewest};
  return {listed + kMostVaried, *options.seconds * kShareOfTime, fewest,
          std::max(kLastResortSeconds, *options.seconds)};
}

}  // namespace

void sanitize_varied(Subject& subject) {
  std::optional<Sanitizer> sanitizer = Sanitizer::open(subject);
  if (!sanitizer) return;
  Campaign& campaign = subject.campaign;
  std::vector<Case> listed = subject.suspicious;
  for (const Finding& finding : subject.findings) listed.push_back(finding.smallest);
  listed.insert(listed.end(), campaign.saved_cases.begin(), campaign.saved_cases.end());

  std::atomic<bool> answers_differently = false;
  HuntPlan plan{kSanitizers, Start::warm,
                varied_quota(campaign.options, listed.size(), campaign.inputs())};
  plan.wanted = [&](const Outcome& outcome) {
    if (outcome.verdict == Verdict::wrong_answer) answers_differently = true;
    return is_undefined(outcome);
  };
  const Hunt hunt =
      run_hunt(subject, sanitizer->rig(), ListedStream(listed, campaign.inputs()), plan);
  if (hunt.finding) sanitizer->record(*hunt.finding, hunt.found_seconds);
  subject.ran(kSanitizers, hunt.inputs, interrupt_requested() ? "interrupted" : kNoneFinished);
  if (answers_differently && !subject.refuted()) {
    subject.hint(
        "the sanitizer build gave a wrong answer that the judge's build did not: look for "
        "uninitialised memory, or a reliance on the order in which arguments are evaluated");
  }
}

void sanitize_saved(Subject& subject) {
  std::optional<Sanitizer> sanitizer = Sanitizer::open(subject);
  if (!sanitizer) return;
  Rig& rig = sanitizer->rig();
  PursuitOptions options = subject.pursuit();
  std::vector<CaseVerdict>& verdicts = subject.result.cases;
  const bool judging = !verdicts.empty();
  if (judging) options.effort = 0;
  std::uint64_t finished = 0;
  for (std::size_t i = 0; i < subject.campaign.saved.size(); ++i) {
    const StoredCase& stored = subject.campaign.saved[i];
    if (judging && is_limit(verdicts[i].verdict)) continue;
    Outcome outcome = rig.fresh().examine_one(stored, rig.searching_limits());
    if (!is_limit(outcome.verdict)) ++finished;
    if (!is_undefined(outcome)) continue;
    if (judging && verdicts[i].verdict == Verdict::passed) verdicts[i].verdict = outcome.verdict;
    if (subject.has_verdict(Verdict::undefined_behaviour)) continue;
    const double found_seconds = subject.seconds_since_build();
    const Lead lead{{stored.input, stored.answer}, std::move(outcome), true};
    if (auto finding = pursue(subject.campaign.problem, rig, lead, is_undefined, options)) {
      sanitizer->record(std::move(*finding), found_seconds, judging ? stored.file : "");
    }
  }
  subject.ran(kSanitizers, finished, kNoneFinished);
}

}  // namespace banrye::stage
