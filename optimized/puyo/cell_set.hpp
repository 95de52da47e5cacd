#pragma once

#include <bit>
#include <cstdint>

#include "games/puyo/field.hpp"

namespace banrye::puyo::optimized {

// A bit for each cell. A column takes 16 bits, its floor lowest, and columns alternate between two
// words, so that half of all sideways neighbours line up without a shift:
//
//   bits    63..48   47..32    31..16    15..0
//   even    unused   column 4  column 2  column 0
//   odd     unused   column 5  column 3  column 1
struct CellSet {
  static constexpr int kColumnBits = 16;
  static constexpr std::uint64_t kFloor = 0x0001'0001'0001;
  static constexpr std::uint64_t kAllRows = kFloor * ((1 << kRows) - 1);

  std::uint64_t even = 0;
  std::uint64_t odd = 0;

  // Bit r stands for row r.
  constexpr std::uint16_t column(int index) const {
    return (index % 2 == 0 ? even : odd) >> (index / 2 * kColumnBits);
  }
  constexpr void add_to_column(int index, std::uint16_t rows) {
    (index % 2 == 0 ? even : odd) |= std::uint64_t{rows} << (index / 2 * kColumnBits);
  }

  constexpr bool contains(int index, int row) const { return (column(index) >> row & 1) != 0; }
  constexpr bool empty() const { return (even | odd) == 0; }
  constexpr int size() const { return std::popcount(even) + std::popcount(odd); }

  friend bool operator==(const CellSet&, const CellSet&) = default;
};

constexpr CellSet operator&(CellSet a, CellSet b) {
  return {a.even & b.even, a.odd & b.odd};
}
constexpr CellSet operator|(CellSet a, CellSet b) {
  return {a.even | b.even, a.odd | b.odd};
}
constexpr CellSet operator^(CellSet a, CellSet b) {
  return {a.even ^ b.even, a.odd ^ b.odd};
}
constexpr CellSet without(CellSet a, CellSet b) {
  return {a.even & ~b.even, a.odd & ~b.odd};
}

// These four do not clip: what leaves the field lands in unused bits, for the caller to mask.
constexpr CellSet moved_up(CellSet cells) {
  return {cells.even << 1, cells.odd << 1};
}
constexpr CellSet moved_down(CellSet cells) {
  return {cells.even >> 1, cells.odd >> 1};
}
constexpr CellSet moved_left(CellSet cells) {
  return {cells.odd, cells.even >> CellSet::kColumnBits};
}
constexpr CellSet moved_right(CellSet cells) {
  return {cells.odd << CellSet::kColumnBits, cells.even};
}

}  // namespace banrye::puyo::optimized
