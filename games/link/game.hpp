#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace banrye::link {

inline constexpr int kMaxSide = 20;
inline constexpr int kWrongMovesToLose = 3;
inline constexpr char kCleared = '*';

// Counted from 1, as in the input. Up to kMaxSide, so it may lie off a smaller board.
struct Position {
  std::uint8_t row = 1;
  std::uint8_t column = 1;

  // NOLINTNEXTLINE(modernize-use-nullptr): misreads the `!= 0` that the compiler writes
  friend auto operator<=>(const Position&, const Position&) = default;
};

struct Move {
  Position first;
  Position second;

  friend bool operator==(const Move&, const Move&) = default;
};

struct Board {
  int side = 0;
  std::string symbols;  // row by row

  char& at(Position at) { return symbols[(at.row - 1) * side + at.column - 1]; }
  char at(Position at) const { return symbols[(at.row - 1) * side + at.column - 1]; }

  friend bool operator==(const Board&, const Board&) = default;
};

struct Game {
  Board board;
  std::vector<Move> moves;

  friend bool operator==(const Game&, const Game&) = default;
};

enum class Ending : std::uint8_t { unfinished, won, lost };

// What became of one move. A wrong move gets the first reason in this list that applies.
enum class MoveKind : std::uint8_t {
  match,
  off_board,
  same_cell,
  both_cleared,
  one_cleared,
  different_symbols,
  after_ending,
};

}  // namespace banrye::link
