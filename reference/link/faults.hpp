#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "games/link/game.hpp"
#include "reference/fault.hpp"

namespace banrye::link {

// The mistakes that people make in `link`. No two behave alike.
std::span<const faults::Fault> known_faults();

// A mistake can leave a game without an ending, where a right program never is. Programs differ in
// what they then print: no line, as Fault::run does, or one of the two endings, as `unfinished_as`
// says. `fault` indexes known_faults().
faults::Outcome run_fault(std::size_t fault, std::string_view input, Ending unfinished_as);

// What a faulty program believes just after a move.
struct Moment {
  std::size_t game = 0;  // both from 0, as that program counts them
  std::size_t move = 0;
  Board board;
  int wrong_moves = 0;
  Ending ending = Ending::unfinished;
};

// A moment for each move that it read, up to a crash.
std::vector<Moment> trace_fault(std::size_t fault, std::string_view input);

}  // namespace banrye::link
