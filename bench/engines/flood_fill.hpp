#pragma once

#include "games/puyo/field.hpp"

namespace banrye::bench {

// The baseline: what a careful contestant would write, on arrays, without allocating.
int count_steps_by_flood_fill(const puyo::Field& field);

}  // namespace banrye::bench
