#pragma once

#include <memory>

#include "harness/problem.hpp"

namespace banrye {

// Simple Lianliankan.
std::unique_ptr<Problem> make_link_problem();

}  // namespace banrye
