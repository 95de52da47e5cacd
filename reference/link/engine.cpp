#include "reference/link/engine.hpp"

#include <initializer_list>

namespace banrye::link::reference {

Ending Table::ending() const {
  if (wrong_moves_ == kWrongMovesToLose) return Ending::lost;
  if (board_.symbols.find_first_not_of(kCleared) == std::string::npos) return Ending::won;
  return Ending::unfinished;
}

MoveKind Table::classify(Move move) const {
  if (ending() != Ending::unfinished) return MoveKind::after_ending;
  for (const int coordinate :
       {move.first.row, move.first.column, move.second.row, move.second.column}) {
    if (coordinate < 1 || coordinate > board_.side) return MoveKind::off_board;
  }
  if (move.first == move.second) return MoveKind::same_cell;
  const char first = board_.at(move.first);
  const char second = board_.at(move.second);
  if (first == kCleared && second == kCleared) return MoveKind::both_cleared;
  if (first == kCleared || second == kCleared) return MoveKind::one_cleared;
  return first == second ? MoveKind::match : MoveKind::different_symbols;
}

MoveKind Table::play(Move move) {
  const MoveKind kind = classify(move);
  if (kind == MoveKind::match) {
    board_.at(move.first) = kCleared;
    board_.at(move.second) = kCleared;
  } else if (kind != MoveKind::after_ending) {
    ++wrong_moves_;
  }
  return kind;
}

Ending play(const Game& game) {
  Table table(game.board);
  for (const Move move : game.moves) table.play(move);
  return table.ending();
}

}  // namespace banrye::link::reference
