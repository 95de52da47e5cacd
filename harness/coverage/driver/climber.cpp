#include "harness/coverage/driver/climber.hpp"

#include <algorithm>
#include <bit>
#include <cctype>

namespace banrye::guided {
namespace {

// The comparisons that ran once, together: a guard may add them up before it branches.
constexpr std::size_t kStraightLineGoal = trace::kPlaces;
// The neighbours of the last input to reach new code.
constexpr std::size_t kNewCodeGoal = trace::kPlaces + 1;

// A comparison that is equal more often than this is a loop at work, not a guard.
constexpr int kHighestScore = 256;
constexpr std::size_t kMostEditsOfAKind = 512;
constexpr int kBlindEditCost = 4;
constexpr std::size_t kMostRemembered = 1 << 18;

bool is_visible(char byte) {
  return std::isgraph(static_cast<unsigned char>(byte)) != 0;
}

}  // namespace

void Climber::observe(const std::string& input, const Trace& seen) {
  std::vector<trace::Hint> straight_hints;
  Attempt straight_line{.reached = true};
  for (const trace::Comparison& comparison : seen.comparisons) {
    const std::span hints(comparison.hints, comparison.hint_count);
    offer(comparison.place, input,
          {comparison.score, comparison.count, comparison.misses == 0, hints});
    if (comparison.count > 1) continue;
    straight_line.score += comparison.score;
    straight_line.reached &= comparison.misses == 0;
    straight_hints.insert(straight_hints.end(), hints.begin(), hints.end());
  }
  straight_line.hints = straight_hints;
  offer(kStraightLineGoal, input, straight_line);

  bool new_code = false;
  for (const trace::BlockCount& block : seen.blocks) {
    new_code |= !blocks_seen_[block.place];
    blocks_seen_[block.place] = true;
  }
  if (new_code) offer(kNewCodeGoal, input, {static_cast<int>(blocks_seen_.count())});
}

void Climber::offer(std::size_t key, const std::string& input, const Attempt& attempt) {
  Goal& goal = goals_[key];
  if (attempt.reached || (attempt.score > kHighestScore && key < trace::kPlaces)) {
    if (attempt.score <= goal.score) return;
    goal.score = attempt.score;
    goal.open = false;
    return;
  }
  const bool better = attempt.score > goal.score;
  // An input that is as good takes over from a spent one, or from one with far more to edit.
  const bool as_good =
      attempt.score == goal.score && (!goal.open || 2 * input.size() < goal.input.size());
  if (!better && !as_good) return;
  goal = {.score = attempt.score,
          .input = input,
          .hints = {attempt.hints.begin(), attempt.hints.end()},
          .open = true,
          .effort = better ? 0 : goal.effort,
          // What runs often is seldom a guard.
          .cost = static_cast<int>(std::bit_width(static_cast<unsigned>(attempt.comparisons)))};
  if (better) learn_alphabet(input);
}

void Climber::learn_alphabet(const std::string& input) {
  for (const char byte : input) {
    if (is_visible(byte) && alphabet_.find(byte) == std::string::npos) alphabet_ += byte;
  }
}

// The edits are taken from the back.
void Climber::plan(Goal& goal) {
  goal.planned = true;
  std::vector<trace::Hint> hints;
  for (const trace::Hint& hint : goal.hints) {
    if (std::find(hints.begin(), hints.end(), hint) == hints.end()) hints.push_back(hint);
  }
  std::vector<Edit> hinted;
  const std::string& input = goal.input;
  for (const trace::Hint& hint : hints) {
    for (auto at = input.find(hint.seen); at != std::string::npos;
         at = input.find(hint.seen, at + 1)) {
      hinted.push_back({at, hint.wanted, true});
    }
  }
  choices_.shuffle(hinted);
  hinted.resize(std::min(hinted.size(), kMostEditsOfAKind));

  // A prime stride meets every pair of offset and byte once.
  const std::size_t pairs = input.size() * alphabet_.size();
  constexpr std::size_t kStride = 1'000'003;
  std::size_t pair = pairs > 0 ? choices_.below(pairs) : 0;
  for (std::size_t step = 0; step < std::min(pairs, kMostEditsOfAKind); ++step) {
    pair = (pair + kStride) % pairs;
    const Edit edit{pair / alphabet_.size(), alphabet_[pair % alphabet_.size()], false};
    if (is_visible(input[edit.offset]) && input[edit.offset] != edit.byte)
      goal.edits.push_back(edit);
  }
  goal.edits.insert(goal.edits.end(), hinted.begin(), hinted.end());
}

Climber::Goal* Climber::least_tried_goal() {
  Goal* least = nullptr;
  for (auto& [key, goal] : goals_) {
    if (goal.open && (least == nullptr || goal.effort < least->effort)) least = &goal;
  }
  return least;
}

std::optional<std::string> Climber::next() {
  if (tried_.size() > kMostRemembered) tried_.clear();
  while (Goal* goal = least_tried_goal()) {
    if (!goal->planned) plan(*goal);
    while (!goal->edits.empty()) {
      const Edit edit = goal->edits.back();
      goal->edits.pop_back();
      auto edited = problem_.with_byte(goal->input, edit.offset, edit.byte, choices_);
      if (!edited || !tried_.insert(std::hash<std::string>()(*edited)).second) continue;
      goal->effort += goal->cost * (edit.hinted ? 1 : kBlindEditCost);
      return edited;
    }
    goal->open = false;
  }
  return std::nullopt;
}

}  // namespace banrye::guided
