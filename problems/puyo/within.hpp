#pragma once

#include "problems/puyo/dice.hpp"

namespace banrye::puyo {

// A field of at most `puyos` >= 1 puyos, and seldom far fewer, in which as much as possible
// happens. It lets the shrinker start afresh below a size.
Board generate_within(int puyos, Dice& dice);

}  // namespace banrye::puyo
