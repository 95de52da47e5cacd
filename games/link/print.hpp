#pragma once

#include <span>
#include <string>

#include "games/link/game.hpp"

namespace banrye::link {

// The canonical input text: single spaces, LF line ends, a final newline.
std::string print(std::span<const Game> games);

// A line per finished game, then the number won.
std::string print_answer(std::span<const Ending> endings);

}  // namespace banrye::link
