#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace banrye::puyo {

inline constexpr int kColumns = 6;
inline constexpr int kRows = 12;
inline constexpr int kColours = 5;
inline constexpr int kMaxSteps = 18;

enum class Cell : std::uint8_t { empty, red, green, blue, purple, yellow };

// The letter that stands for `cell` in the input: one of ".RGBPY".
constexpr char letter(Cell cell) {
  return ".RGBPY"[static_cast<int>(cell)];
}

// Column 0 is the leftmost and row 0 lies on the floor; the text format lists the top row first.
struct Field {
  std::array<std::array<Cell, kRows>, kColumns> columns{};

  constexpr Cell& at(int column, int row) { return columns[column][row]; }
  constexpr Cell at(int column, int row) const { return columns[column][row]; }

  friend bool operator==(const Field&, const Field&) = default;
};

struct Position {
  int column = 0;
  int row = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the implied "<=> 0"
  friend auto operator<=>(const Position&, const Position&) = default;
};

}  // namespace banrye::puyo
