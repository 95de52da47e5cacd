#include "reference/puyo/blog.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace banrye::puyo::blog {
namespace {

using Reached = std::array<std::array<bool, kRows>, kColumns>;

void settle(Field& field) {
  for (auto& column : field.columns) {
    std::fill(std::remove(column.begin(), column.end(), Cell::empty), column.end(), Cell::empty);
  }
}

// Fills `group` breadth first; it is its own queue.
void gather(const Field& field, Position start, Reached& reached, std::vector<Position>& group) {
  const auto reach = [&](int column, int row) {
    if (column < 0 || column >= kColumns || row < 0 || row >= kRows) return;
    if (reached[column][row] || field.at(column, row) != field.at(start.column, start.row)) return;
    reached[column][row] = true;
    group.push_back({column, row});
  };
  group.clear();
  reach(start.column, start.row);
  for (std::size_t done = 0; done != group.size();) {
    const Position at = group[done++];
    reach(at.column, at.row - 1);
    reach(at.column, at.row + 1);
    reach(at.column + 1, at.row);
    reach(at.column - 1, at.row);
  }
}

// Says whether there were any.
bool remove_large_groups(Field& field) {
  const Field before = field;
  Reached reached{};
  std::vector<Position> group;
  for (int row = kRows - 1; row >= 0; --row) {
    for (int column = 0; column < kColumns; ++column) {
      if (field.at(column, row) == Cell::empty) continue;
      gather(field, {column, row}, reached, group);
      if (group.size() < 4) continue;
      for (const Position at : group) field.at(at.column, at.row) = Cell::empty;
    }
  }
  return field != before;
}

}  // namespace

int count_steps(Field field) {
  for (int steps = 0;; ++steps) {
    settle(field);
    if (!remove_large_groups(field)) return steps;
  }
}

}  // namespace banrye::puyo::blog
