#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/problem.hpp"
#include "problems/link/bounds.hpp"

// From text to an input's class and its answer.
namespace banrye::link {

std::vector<std::string> engine_names();

// As the methods of Problem with these names.
Reading read_input(std::string_view bytes);
Reading solve_input(std::string_view bytes, std::string_view engine);
std::optional<Case> admit_input(const std::string& candidate);
std::vector<std::string> unspecified_inputs();

// For games that are known to be valid.
Case to_case(const Games& games);
// Throws HarnessError when `input` is not canonical text.
Games games_of(std::string_view input);

}  // namespace banrye::link
