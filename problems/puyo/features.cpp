#include "problems/puyo/features.hpp"

#include <algorithm>

#include "problems/puyo/situations.hpp"

namespace banrye::puyo {
namespace {

// Each kind has 2^12 features. Those before `first_fine` are what real mistakes tend to hang on.
enum class FeatureKind : Feature {
  named,
  lone_shape_at_edges,
  group_size,
  groups_in_step,
  fall_distance,
  fall_gaps,
  near_miss,
  colour_in_rows,
  colours_left,
  first_fine,
  shape_in_phase = first_fine,
  shape_in_colour,
  shape_in_place,
  size_at_edges,
  size_in_colour,
  group_extent,
  colour_at_edges,
  colour_in_step,
  step_colours,
  step_makeup,
  step_puyos,
  column_loss,
  column_emptied,
  fall_from_row,
  fall_in_column,
  fall_in_step,
  empty_columns,
  full_columns,
  puyo_count,
  chain_makeup,
  five_shape,
  group_build,
  colour_in_columns,
  whole_rows,
  step_after_step,
  lone_puyos,
  equal_columns,
  colour_count,
  end,
};
constexpr int kKindBits = 12;
static_assert(static_cast<std::size_t>(FeatureKind::end) << kKindBits <= kFeatureSpace);

class FeatureList {
 public:
  explicit FeatureList(const Survey& game) : game_(game) {
    features_.reserve(128);
    for (const std::size_t situation : situations_in(game)) features_.push_back(situation);
    for (const Survey::Group& group : game.groups) note_group(group);
    for (int step = 0; step < game.length(); ++step) note_step(step);
    for (const Survey::Fall& fall : game.falls) note_fall(fall);
    note_whole();
  }

  std::vector<Feature> take() { return std::move(features_); }

 private:
  // `wide` is below 128, and `narrow` below 32.
  void note(FeatureKind kind, unsigned wide, unsigned narrow) {
    features_.push_back(static_cast<Feature>(kind) << kKindBits | wide << 5 | narrow);
  }

  // Below 4: whether the step is the first, and whether it is the last.
  unsigned phase(int step) const {
    return (step > 0 ? 1 : 0) + (step + 1 < game_.length() ? 2 : 0);
  }

  void note_group(const Survey::Group& group) {
    const auto colour = static_cast<unsigned>(group.colour);
    const unsigned scale = std::bit_width(static_cast<unsigned>(group.size));
    const unsigned columns = columns_of(group.cells);
    const unsigned rows = rows_of(group.cells);
    // A group that a program misses is sure to change the answer only if it is alone in its step.
    if (game_.steps[group.step].groups == 1) {
      note(FeatureKind::group_size, group.size, group.step > 0 ? 1 : 0);
      note(FeatureKind::colour_at_edges, colour, group.edges);
      note(FeatureKind::colour_in_step, colour, group.step);
      note(FeatureKind::size_in_colour, scale, colour);
      note(FeatureKind::size_at_edges, scale, group.edges);
      note(FeatureKind::colour_in_rows, colour, std::countr_zero(rows));
      note(FeatureKind::colour_in_columns, columns, colour);
      if (group.size > 4) note_large_group(group);
      if (group.tetromino) {
        note(FeatureKind::lone_shape_at_edges, group.edges, *group.tetromino);
        note(FeatureKind::shape_in_phase, phase(group.step), *group.tetromino);
        note(FeatureKind::shape_in_colour, colour, *group.tetromino);
      }
    }
    if (group.tetromino) {
      note(FeatureKind::shape_in_place, std::countr_zero(columns) * kRows + std::countr_zero(rows),
           *group.tetromino);
    } else {
      note(FeatureKind::group_extent, std::popcount(columns) * 4 + phase(group.step),
           std::popcount(rows));
    }
  }

  // Peaks, pits, crossings and loops are what a fill can lose its way in.
  void note_large_group(const Survey::Group& group) {
    const CellSet cells = group.cells;
    const auto few = [](CellSet some) { return std::min(some.size(), 3); };
    const CellSet peaks = without(cells, moved_down(cells) | moved_right(cells));
    const CellSet pits = without(cells, moved_up(cells) | moved_left(cells));
    const CellSet upright = cells & moved_up(cells) & moved_down(cells);
    const CellSet crossings = upright & moved_left(cells) & moved_right(cells);
    const CellSet pairs = cells & moved_down(cells);
    note(FeatureKind::group_build, few(peaks) * 16 + few(pits) * 4 + phase(group.step),
         std::min(crossings.size(), 1) * 4 + few(pairs & moved_left(pairs)));
    if (group.size == 5) {
      const CellSet shape = in_corner(cells);
      const std::uint64_t mixed = (shape.even * 31 + shape.odd) * 0x9e37'79b9'7f4a'7c15;
      note(FeatureKind::five_shape, mixed >> 57, mixed >> 52 & 31);
    }
  }

  // How a step lies to the one before it.
  void note_succession(const Survey::Step& earlier, const Survey::Step& step) {
    const CellSet origins = spread(step.vanished, earlier.vanished);
    const CellSet fell = origins & from_lowest_up(earlier.vanished);
    const unsigned same_place = step.vanished == earlier.vanished          ? 2
                                : overlap(step.vanished, earlier.vanished) ? 1
                                                                           : 0;
    const unsigned same_colour = (step.colours & earlier.colours) != 0 ? 1 : 0;
    note(FeatureKind::step_after_step,
         std::min(fell.size(), 7) * 8 + std::min(without(origins, fell).size(), 7),
         same_place * 2 + same_colour);
  }

  void note_step(int index) {
    const Survey::Step& step = game_.steps[index];
    const int puyos = step.vanished.size();
    note(FeatureKind::groups_in_step, phase(index), step.groups);
    note(FeatureKind::step_colours, step.colours, index > 0 ? 1 : 0);
    note(FeatureKind::step_makeup, std::min(step.groups, 3) * 2 + (puyos > 4 * step.groups ? 1 : 0),
         index);
    note(FeatureKind::step_puyos, puyos, phase(index) / 2);
    if (index > 0) note_succession(game_.steps[index - 1], step);
    if (const unsigned rows = whole_rows_of(step.vanished); rows != 0) {
      note(FeatureKind::whole_rows, std::countr_zero(rows) * 4 + phase(index),
           std::min(std::popcount(rows), 3));
    }
    const CellSet occupied = step.before.occupied();
    for (int column = 0; column < kColumns; ++column) {
      const int lost = std::popcount(step.vanished.column(column));
      const int had = height(occupied, column);
      if (had == kRows) note(FeatureKind::column_loss, column * 2 + phase(index) / 2, lost);
      if (had == lost && lost > 0) note(FeatureKind::column_emptied, column, lost);
    }
  }

  void note_fall(const Survey::Fall& fall) {
    note(FeatureKind::fall_distance, std::min(fall.step, 2), fall.distance);
    note(FeatureKind::fall_gaps, fall.from.column * 2 + (fall.step > 0 ? 1 : 0), fall.gaps);
    note(FeatureKind::fall_from_row, fall.from.row * 8 + fall.gaps, fall.distance);
    note(FeatureKind::fall_in_column, fall.from.column * 2 + (fall.from.row == kRows - 1 ? 1 : 0),
         fall.distance);
    note(FeatureKind::fall_in_step, std::min(fall.gaps, 2) * 4 + std::min(fall.distance / 2, 3),
         fall.step);
  }

  void note_whole() {
    const CellSet occupied = game_.start.occupied();
    const unsigned length = std::min(game_.length(), 2);
    note(FeatureKind::near_miss, game_.near_misses, std::min(game_.length(), 1));
    note(FeatureKind::empty_columns, columns_of(occupied), length);
    note(FeatureKind::full_columns, columns_of(occupied & kTopRow), length);
    note(FeatureKind::lone_puyos, game_.lone_puyos / 4, length);
    note(FeatureKind::equal_columns, game_.equal_columns, length);
    note(FeatureKind::colours_left, std::min(puyos_in(game_.end), 5) * 8 + colours_in(game_.end),
         length);
    for (const Cell colour : kAllColours) {
      note(FeatureKind::colour_count, cells_of(game_.start, colour).size() / 4,
           static_cast<unsigned>(colour));
    }
    note(FeatureKind::puyo_count, occupied.size(), length);
    note(FeatureKind::chain_makeup, colours_in(game_.start) * 8 + (puyos_in(game_.end) + 11) / 12,
         game_.length());
  }

  const Survey& game_;
  std::vector<Feature> features_;
};

}  // namespace

std::vector<Feature> features_of(const Board& board) {
  const Survey game(board);
  return FeatureList(game).take();
}

int worth_of(Feature feature) {
  const auto kind = FeatureKind(feature >> kKindBits);
  if (kind == FeatureKind::named) return 200;
  return kind < FeatureKind::first_fine ? 12 : 1;
}

}  // namespace banrye::puyo
