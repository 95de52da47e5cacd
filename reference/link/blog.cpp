#include "reference/link/blog.hpp"

namespace banrye::link::blog {

Ending play(const Game& game) {
  Board board = game.board;
  const auto holds_symbol = [&board](Position at) {
    return at.row >= 1 && at.row <= board.side && at.column >= 1 && at.column <= board.side &&
           board.at(at) != kCleared;
  };
  int pairs_left = board.side * board.side / 2;
  int chances_left = kWrongMovesToLose;
  for (const auto [first, second] : game.moves) {
    // Nothing here asks whether the two positions differ.
    if (holds_symbol(first) && holds_symbol(second) && board.at(first) == board.at(second)) {
      board.at(first) = board.at(second) = kCleared;
      if (--pairs_left == 0) return Ending::won;
    } else if (--chances_left == 0) {
      return Ending::lost;
    }
  }
  return Ending::unfinished;
}

}  // namespace banrye::link::blog
