#pragma once

#include <utility>

#include "games/link/game.hpp"

// The rules of `link`, written to be read beside the statement. Slow on purpose.
namespace banrye::link::reference {

// One game in progress.
class Table {
 public:
  explicit Table(Board board) : board_(std::move(board)) {}

  MoveKind play(Move move);

  // The board as it stands, with kCleared in the matched cells.
  const Board& board() const { return board_; }
  int wrong_moves() const { return wrong_moves_; }
  Ending ending() const;

 private:
  MoveKind classify(Move move) const;

  Board board_;
  int wrong_moves_ = 0;
};

Ending play(const Game& game);

}  // namespace banrye::link::reference
