#pragma once

#include <string>

#include "games/puyo/field.hpp"

namespace banrye::puyo {

// The canonical input text: 12 lines of 6 letters, top row first.
std::string print(const Field& field);

std::string print_answer(int steps);

}  // namespace banrye::puyo
