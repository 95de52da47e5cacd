#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "harness/suite/goals.hpp"

namespace banrye {

// Few cases that, with the `fixed` ones, meet every goal that the search could reach. Then a
// reserve of a few more, for faults that no one modelled: it meets the goals in other
// ways, and shows traits that the others do not.
std::vector<Case> cover_goals(const Problem& problem, const Goals& goals,
                              std::span<const Case> fixed, const InputStream& varied,
                              std::uint64_t seed);

}  // namespace banrye
