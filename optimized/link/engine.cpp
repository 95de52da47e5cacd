#include "optimized/link/engine.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

namespace banrye::link::optimized {

Table::Table(const Board& board) : side_(board.side), cells_left_(side_ * side_) {
  board.symbols.copy(symbols_.data(), symbols_.size());
}

MoveKind Table::count_wrong(MoveKind kind) {
  if (++wrong_moves_ == kWrongMovesToLose) ending_ = Ending::lost;
  return kind;
}

MoveKind Table::play(Move move) {
  if (ending_ != Ending::unfinished) return MoveKind::after_ending;

  // A coordinate of 0 wraps around, and so fails the same test as one that is too large.
  const unsigned first_row = move.first.row - 1U;
  const unsigned first_column = move.first.column - 1U;
  const unsigned second_row = move.second.row - 1U;
  const unsigned second_column = move.second.column - 1U;
  if (std::max(std::max(first_row, first_column), std::max(second_row, second_column)) >= side_) {
    return count_wrong(MoveKind::off_board);
  }

  const unsigned first = first_row * side_ + first_column;
  const unsigned second = second_row * side_ + second_column;
  if (first == second) return count_wrong(MoveKind::same_cell);
  if (cleared_[first] || cleared_[second]) {
    return count_wrong(cleared_[first] == cleared_[second] ? MoveKind::both_cleared
                                                           : MoveKind::one_cleared);
  }
  if (symbols_[first] != symbols_[second]) return count_wrong(MoveKind::different_symbols);

  cleared_[first] = true;
  cleared_[second] = true;
  cells_left_ -= 2;
  if (cells_left_ == 0) ending_ = Ending::won;
  return MoveKind::match;
}

Board Table::board() const {
  Board board{static_cast<int>(side_), std::string(symbols_.data(), side_ * side_)};
  for (std::size_t cell = 0; cell < board.symbols.size(); ++cell) {
    if (cleared_[cell]) board.symbols[cell] = kCleared;
  }
  return board;
}

[[gnu::flatten]] Ending play(const Game& game) {
  Table table(game.board);
  for (const Move move : game.moves) {
    if (table.play(move) == MoveKind::after_ending) break;
  }
  return table.ending();
}

}  // namespace banrye::link::optimized
