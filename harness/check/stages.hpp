#pragma once

#include <span>
#include <string_view>

#include "harness/check/subject.hpp"

// The stages of a check. Each enters itself in the result, as run or as skipped, under the name
// that the reports show.
namespace banrye::stage {

inline constexpr std::string_view kSaved = "saved";
inline constexpr std::string_view kSearch = "search";
inline constexpr std::string_view kFresh = "fresh";
inline constexpr std::string_view kCoverage = "coverage";
inline constexpr std::string_view kSanitizers = "sanitizers";
inline constexpr std::string_view kLineEnds = "line-ends";
inline constexpr std::string_view kUnspecified = "unspecified";
inline constexpr std::string_view kCross = "cross";
inline constexpr std::string_view kGiven = "given";

// On the judge's build, until one of them finds a counterexample.
void replay_saved(Subject& subject);
void search(Subject& subject);
// A warm runner can hide a fault, so no pass rests on one alone.
void rerun_fresh(Subject& subject);
void search_guided(Subject& subject);

// The saved cases and varied inputs under the sanitizers.
void sanitize_varied(Subject& subject);
// The saved cases alone, marking each case's verdict.
void sanitize_saved(Subject& subject);

// These give warnings only.
void vary_line_ends(Subject& subject);
void try_doubtful_inputs(Subject& subject, bool with_the_problems_own);

// Every saved case as a fresh process, with a verdict each and no shrinking.
void judge_saved(Subject& subject);
// The one saved case, which the user says fails.
void shrink_given(Subject& subject);
// Counterexamples to other solutions.
void try_others(Subject& subject, std::span<const Case> counterexamples);

}  // namespace banrye::stage
