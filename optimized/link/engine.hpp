#pragma once

#include <array>
#include <bitset>

#include "games/link/game.hpp"

// `link` in constant time a move, without allocating.
namespace banrye::link::optimized {

inline constexpr int kMaxCells = kMaxSide * kMaxSide;

// A bit for each cell, in the order of Board::symbols.
using CellSet = std::bitset<kMaxCells>;

// One game in progress.
class Table {
 public:
  // `board` is a starting board: at most kMaxSide wide, with nothing cleared.
  explicit Table(const Board& board);

  MoveKind play(Move move);

  const CellSet& cleared() const { return cleared_; }
  // The board as it stands, with kCleared in the matched cells. Built on each call.
  Board board() const;
  int wrong_moves() const { return wrong_moves_; }
  Ending ending() const { return ending_; }

 private:
  MoveKind count_wrong(MoveKind kind);

  std::array<char, kMaxCells> symbols_{};
  CellSet cleared_;
  unsigned side_;
  unsigned cells_left_;
  int wrong_moves_ = 0;
  Ending ending_ = Ending::unfinished;
};

Ending play(const Game& game);

}  // namespace banrye::link::optimized
