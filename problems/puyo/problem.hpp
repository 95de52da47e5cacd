#pragma once

#include <memory>

#include "harness/problem.hpp"

namespace banrye {

// Baekjoon 11559, Puyo Puyo.
std::unique_ptr<Problem> make_puyo_problem();

}  // namespace banrye
