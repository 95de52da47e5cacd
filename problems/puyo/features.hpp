#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "problems/puyo/survey.hpp"

// What the sifting tells fields apart by: the named situations, and thousands of finer ones that
// have no name, such as "an upright S, alone in its step, in the top right corner".
namespace banrye::puyo {

// Below kFeatureSpace. A named situation is the feature with its own index.
using Feature = std::uint32_t;
inline constexpr std::size_t kFeatureSpace = 1 << 18;

// May hold a feature more than once.
std::vector<Feature> features_of(const Board& board);

// How much it is worth to show `feature` early.
int worth_of(Feature feature);

}  // namespace banrye::puyo
