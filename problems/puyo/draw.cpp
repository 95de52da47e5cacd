#include "problems/puyo/draw.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "games/text/lines.hpp"
#include "reference/puyo/engine.hpp"

namespace banrye::puyo {
namespace {

using reference::Step;

// Enough to see what the parting leads to; a hang would go on for ever.
constexpr std::size_t kStepsFromParting = 3;

Tile& tile_at(Frame& frame, Position at) {
  return frame.tiles[(kRows - 1 - at.row) * kColumns + at.column];
}

Frame frame_of(const Field& field, std::string title, std::string caption) {
  using Hue = Tile::Hue;
  constexpr Hue kHues[] = {Hue::faint, Hue::red, Hue::green, Hue::blue, Hue::purple, Hue::yellow};
  Frame frame{std::move(title), std::move(caption), kColumns, std::vector<Tile>(kColumns * kRows)};
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < kRows; ++row) {
      const Cell cell = field.at(column, row);
      tile_at(frame, {column, row}) = {letter(cell), kHues[static_cast<int>(cell)]};
    }
  }
  return frame;
}

std::vector<Position> vanished_in(const Step& step) {
  std::vector<Position> cells;
  for (const reference::Group& group : step.groups) {
    cells.insert(cells.end(), group.begin(), group.end());
  }
  std::ranges::sort(cells);
  return cells;
}

// "4 R and 5 G vanish"
std::string caption_of(const Step& step) {
  const auto has_one_colour = [&](const reference::Group& group) {
    const Cell colour = step.before.at(group[0].column, group[0].row);
    return colour != Cell::empty && std::ranges::all_of(group, [&](Position at) {
             return step.before.at(at.column, at.row) == colour;
           });
  };
  if (!std::ranges::all_of(step.groups, has_one_colour)) {
    return fmt::format("{} puyos vanish", vanished_in(step).size());
  }
  if (step.groups.size() > 3) return fmt::format("{} groups vanish", step.groups.size());
  std::string caption;
  for (const reference::Group& group : step.groups) {
    if (!caption.empty()) caption += &group == &step.groups.back() ? " and " : ", ";
    caption +=
        fmt::format("{} {}", group.size(), letter(step.before.at(group[0].column, group[0].row)));
  }
  return caption + " vanish";
}

// A game, whoever played it.
struct Record {
  const Field& start;
  std::span<const Step> steps;

  // The field after `count` steps, or at the end if there are fewer.
  const Field& after(std::size_t count) const {
    count = std::min(count, steps.size());
    return count == 0 ? start : steps[count - 1].after;
  }

  // Steps [first, end), and the field that they leave.
  std::vector<Frame> frames(std::size_t first, std::size_t end) const {
    std::vector<Frame> frames;
    end = std::min(end, steps.size());
    for (std::size_t i = first; i < end; ++i) {
      frames.push_back(
          frame_of(steps[i].before, fmt::format("step {}", i + 1), caption_of(steps[i])));
      for (const Position at : vanished_in(steps[i])) {
        tile_at(frames.back(), at).mark = Tile::Mark::vanishes;
      }
    }
    frames.push_back(end < steps.size() ? frame_of(after(end), "and so on", "")
                                        : frame_of(after(end), "end", "nothing vanishes"));
    return frames;
  }
};

bool same_step(const Step& right, const Step& faulty) {
  return right.after == faulty.after && vanished_in(right) == vanished_in(faulty);
}

void mark_differences(Frame& right, Frame& faulty) {
  for (std::size_t i = 0; i < right.tiles.size(); ++i) {
    if (right.tiles[i].symbol == faulty.tiles[i].symbol) continue;
    for (Tile* tile : {&right.tiles[i], &faulty.tiles[i]}) {
      if (tile->mark == Tile::Mark::none) tile->mark = Tile::Mark::differs;
    }
  }
}

std::string ending_of(const faults::Outcome& outcome) {
  if (outcome.kind == faults::Outcome::Kind::crash) return "crashes";
  if (outcome.kind == faults::Outcome::Kind::hang) return "never ends";
  return "prints " + outcome.output.substr(0, outcome.output.find('\n'));
}

}  // namespace

Drawing draw_game(const Field& field) {
  const std::vector<Step> steps = reference::play(field);
  return {{"", Record{field, steps}.frames(0, steps.size()), text::counted(steps.size(), "step")}};
}

Drawing draw_parting(const Field& field, const FaultyGame& faulty) {
  const std::vector<Step> steps = reference::play(field);
  const bool misread = faulty.read != field;
  const auto [ours, theirs] = std::ranges::mismatch(steps, faulty.steps, same_step);
  const bool alike = !misread && ours == steps.end() && theirs == faulty.steps.end();
  const std::size_t first = misread || alike ? 0 : ours - steps.begin();
  const std::size_t end = alike ? steps.size() : first + kStepsFromParting;

  Scene right{"by the rules", Record{field, steps}.frames(first, end),
              text::counted(steps.size(), "step")};
  Scene wrong{"with the mistake", Record{faulty.read, faulty.steps}.frames(first, end),
              ending_of(faulty.outcome)};
  if (faulty.outcome.kind != faults::Outcome::Kind::output) wrong.frames.back().caption.clear();
  const std::size_t parted = misread ? 0 : 1;
  if (parted < std::min(right.frames.size(), wrong.frames.size())) {
    mark_differences(right.frames[parted], wrong.frames[parted]);
  }
  return {right, wrong};
}

}  // namespace banrye::puyo
