#pragma once

#include <functional>

#include "problems/puyo/dice.hpp"
#include "problems/puyo/patterns.hpp"

// What the families of fields set around their situations. All results are settled.
namespace banrye::puyo {

// A few puyos dropped into neighbouring columns, in so few colours that they often vanish.
Board heap(int puyos, Choices& choices);

// Puyos that do nothing, in columns up to `highest` high; half the time none.
Board bystanders(int highest, Dice& dice);

// At times piles more puyos on top, which may lead the later steps astray.
Board topped(const Board& board, Dice& dice);

// At times makes the game of `board` the end of a longer one.
Board delayed(const Board& board, Dice& dice);

// A field whose first step removes the groups that `outline` draws around a given spot, and which
// then goes on for `later_steps` that depend on it. Where that cannot be had, it goes on for fewer.
Board opening_with(const std::function<Outlines(Position)>& outline, int later_steps, Dice& dice);

}  // namespace banrye::puyo
