#pragma once

#include <span>
#include <string>

#include "games/link/game.hpp"

namespace banrye::link {

// The canonical input text: single spaces, LF line ends, a final newline.
std::string print(std::span<const Game> games);

// One game's part of that text, from its N to its last move.
void append_game(std::string& text, const Game& game);

// A line per finished game, then the number won.
std::string print_answer(std::span<const Ending> endings);

}  // namespace banrye::link
