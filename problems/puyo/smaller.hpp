#pragma once

#include <functional>

#include "harness/problem.hpp"
#include "problems/puyo/dice.hpp"

// What the shrinker needs to know of `puyo`.
namespace banrye::puyo {

// Puyos, then steps, colours and distance from the left wall, then the text with R first and Y
// last.
Size size_of(const Board& board);

// Offers settled fields that are smaller than `board`, until `offer` returns false. All that have
// fewer puyos come first.
void offer_smaller(const Board& board, const std::function<bool(const Board&)>& offer);

// A field of at most `puyos` >= 1 puyos, and seldom far fewer, that tends to do all that they can.
Board generate_within(int puyos, Dice& dice);

}  // namespace banrye::puyo
