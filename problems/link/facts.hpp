#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "games/link/game.hpp"
#include "problems/link/slip.hpp"

namespace banrye::link {

// What happens in one valid game, which must outlive this.
struct GameFacts {
  struct WrongMove {
    Move move;
    Slip kind;
    int matches_before;
  };

  explicit GameFacts(const Game& played);

  int side() const { return game->board.side; }
  int pairs() const { return side() * side() / 2; }
  bool won() const { return static_cast<int>(matches.size()) == pairs(); }
  bool has_tail() const { return later_matches + later_wrong_moves > 0; }
  // Whether one move, misjudged, would change the ending.
  bool close_win() const { return won() && wrong_moves.size() == kWrongMovesToLose - 1; }
  bool close_loss() const { return !won() && later_wrong_moves == 0; }

  const Game* game;
  std::bitset<128> symbols;
  // Up to the ending.
  std::vector<Move> matches;
  std::vector<WrongMove> wrong_moves;
  // As they would be if play went on after the ending.
  int later_matches = 0;
  int later_wrong_moves = 0;

  std::vector<Position> left_at_ending;
  std::vector<Position> left_after_all;
};

using InputFacts = std::span<const GameFacts>;

}  // namespace banrye::link
