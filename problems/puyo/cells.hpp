#pragma once

#include <bit>
#include <cstdint>

#include "games/puyo/field.hpp"
#include "optimized/puyo/cell_set.hpp"

// The geometry of sets of cells.
namespace banrye::puyo {

using optimized::CellSet;

inline constexpr int kCells = kColumns * kRows;
inline constexpr CellSet kEverywhere{CellSet::kAllRows, CellSet::kAllRows};

// Rows [first, end) of one column.
constexpr CellSet in_column(int column, int first = 0, int end = kRows) {
  CellSet cells;
  cells.add_to_column(column, ((1 << end) - 1) & ~((1 << first) - 1) & ((1 << kRows) - 1));
  return cells;
}

// Columns [first, end).
constexpr CellSet in_columns(int first, int end) {
  CellSet cells;
  for (int column = first; column < end; ++column) cells = cells | in_column(column);
  return cells;
}

// Rows [first, end).
constexpr CellSet in_rows(int first, int end) {
  const std::uint64_t rows = CellSet::kFloor * ((1 << end) - (1 << first));
  return CellSet{rows, rows} & kEverywhere;
}

constexpr CellSet only(Position at) {
  return in_column(at.column, at.row, at.row + 1);
}

inline constexpr CellSet kLeftWall = in_column(0);
inline constexpr CellSet kRightWall = in_column(kColumns - 1);
inline constexpr CellSet kFloorRow = in_rows(0, 1);
inline constexpr CellSet kTopRow = in_rows(kRows - 1, kRows);
inline constexpr CellSet kDarkSquares{CellSet::kFloor * 0x555, CellSet::kFloor * 0xaaa};

constexpr bool overlap(CellSet a, CellSet b) {
  return !(a & b).empty();
}

constexpr bool covers(CellSet outer, CellSet inner) {
  return without(inner, outer).empty();
}

// One more than the highest row of `cells` in `column`.
constexpr int height(CellSet cells, int column) {
  return std::bit_width(cells.column(column));
}

// Bit r is set when some cell is in row r.
constexpr unsigned rows_of(CellSet cells) {
  const std::uint64_t both = cells.even | cells.odd;
  return (both | both >> CellSet::kColumnBits | both >> 2 * CellSet::kColumnBits) & 0xffff;
}

// Bit r is set when all of row r is among `cells`.
constexpr unsigned whole_rows_of(CellSet cells) {
  return ~rows_of(without(kEverywhere, cells)) & ((1U << kRows) - 1);
}

// Bit c is set when some cell is in column c.
constexpr unsigned columns_of(CellSet cells) {
  unsigned columns = 0;
  for (int column = 0; column < kColumns; ++column) {
    columns |= (cells.column(column) != 0 ? 1U : 0U) << column;
  }
  return columns;
}

// Whether the set bits of `bits`, if any, are all next to each other.
constexpr bool is_one_run(unsigned bits) {
  return ((bits + (bits & -bits)) & bits) == 0;
}

// The cells that share a side with one of `cells`, and are not among them.
constexpr CellSet around(CellSet cells) {
  const CellSet near = moved_up(cells) | moved_down(cells) | moved_left(cells) | moved_right(cells);
  return without(near & kEverywhere, cells);
}

// The cells of `within` that are connected to `seed` through `within`.
constexpr CellSet flood(CellSet seed, CellSet within) {
  for (CellSet more = seed; !more.empty(); more = around(seed) & within) seed = seed | more;
  return seed;
}

// `cells` and every cell under them.
constexpr CellSet with_all_below(CellSet cells) {
  for (const int rows : {1, 2, 4, 4}) {
    cells = cells | (CellSet{cells.even >> rows, cells.odd >> rows} & kEverywhere);
  }
  return cells;
}

// What leaves the field is dropped.
constexpr CellSet shifted(CellSet cells, int columns, int rows = 0) {
  for (; columns > 0; --columns) cells = moved_right(cells) & kEverywhere;
  for (; columns < 0; ++columns) cells = moved_left(cells);
  for (; rows > 0; --rows) cells = moved_up(cells) & kEverywhere;
  for (; rows < 0; ++rows) cells = moved_down(cells) & kEverywhere;
  return cells;
}

// Moved against the floor and the left wall. `cells` is not empty.
constexpr CellSet in_corner(CellSet cells) {
  return shifted(cells, -std::countr_zero(columns_of(cells)), -std::countr_zero(rows_of(cells)));
}

// The cell at `index` in an order of no meaning, for index < cells.size().
constexpr Position nth_cell(CellSet cells, int index = 0) {
  for (; index > 0 && cells.even != 0; --index) cells.even &= cells.even - 1;
  for (; index > 0; --index) cells.odd &= cells.odd - 1;
  const int bit = std::countr_zero(cells.even != 0 ? cells.even : cells.odd);
  return {bit / CellSet::kColumnBits * 2 + (cells.even != 0 ? 0 : 1), bit % CellSet::kColumnBits};
}

template <class Visit>
constexpr void for_each_cell(CellSet cells, const Visit& visit) {
  while (!cells.empty()) {
    const Position at = nth_cell(cells);
    visit(at);
    cells = without(cells, only(at));
  }
}

// In each column, the lowest of `cells` and every cell above it.
constexpr CellSet from_lowest_up(CellSet cells) {
  const auto in_word = [](std::uint64_t word) {
    word |= CellSet::kFloor << kRows;  // keeps a borrow inside its column
    return ~((word - CellSet::kFloor) & ~word) & CellSet::kAllRows;
  };
  return {in_word(cells.even), in_word(cells.odd)};
}

// Where `cells` end up when `holes` are cut out of their columns and the rest falls.
constexpr CellSet squeezed(CellSet cells, CellSet holes) {
  while (!holes.empty()) {
    const CellSet moving = from_lowest_up(holes);
    const CellSet landing = moving & moved_down(moving);
    cells = without(cells, moving) | (moved_down(cells) & landing);
    holes = moved_down(holes) & landing;
  }
  return cells;
}

// The reverse: where `cells` stood before the fall. What is pushed out at the top is dropped.
constexpr CellSet spread(CellSet cells, CellSet holes) {
  while (!holes.empty()) {
    const CellSet moving = from_lowest_up(holes);
    const CellSet landing = moving & moved_up(moving);
    cells = without(cells, moving) | (moved_up(cells) & landing);
    holes = holes & landing;
  }
  return cells;
}

}  // namespace banrye::puyo
