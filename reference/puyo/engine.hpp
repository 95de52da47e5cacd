#pragma once

#include <vector>

#include "games/puyo/field.hpp"

// The rules of `puyo`, written to be read beside the statement. Slow on purpose.
namespace banrye::puyo::reference {

using Group = std::vector<Position>;

struct Step {
  Field before;
  std::vector<Group> groups;  // those that vanish
  Field after;                // once all that is left has fallen
};

// Every step in which something vanishes, in order.
std::vector<Step> play(const Field& field);

int count_steps(const Field& field);

}  // namespace banrye::puyo::reference
