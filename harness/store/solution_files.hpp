#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace banrye {

// The files named, and the sources and executables under the folders named, each once. Throws
// UsageError for a path that does not exist and for a folder with no solution.
std::vector<std::filesystem::path> find_solutions(std::span<const std::string> arguments);

// Part `index` of `count`, from 1, of a list that every part sees in the same order.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;

  bool holds(std::size_t position) const { return position % count == index - 1; }
};

}  // namespace banrye
