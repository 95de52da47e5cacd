#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "harness/suite/goals.hpp"

namespace banrye {

// Few cases that, with the `fixed` ones, meet every goal that the search could reach. Each case is
// then packed with goals that the others meet only once or twice: a fault that no one modelled is
// likelier to show where a situation occurs in several ways.
std::vector<Case> cover_goals(const Problem& problem, const Goals& goals,
                              std::span<const Case> fixed, const InputStream& varied,
                              std::uint64_t seed);

}  // namespace banrye
