#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace banrye {

struct ComparedLine {
  std::size_t number = 0;  // from 1
  // Printable; nothing where that output has ended.
  std::optional<std::string> expected;
  std::optional<std::string> actual;
  bool differs = false;
};

// The part of two outputs worth showing side by side.
struct Comparison {
  std::vector<ComparedLine> lines;
  std::string note;  // "lines 7 to 14 of 900"; empty when all are shown
};

// Keeps up to `max_lines` lines around the first difference, and of a line wider than `max_width`
// the part where the two differ. Line ends and trailing blanks do not count.
Comparison compare_for_display(std::string_view expected, std::string_view actual,
                               std::size_t max_lines, int max_width);

// What stands in line `number` of an output that has already ended.
std::string_view absent_line(std::size_t number);

}  // namespace banrye
