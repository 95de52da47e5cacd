#include "reference/puyo/engine.hpp"

#include <utility>

namespace banrye::puyo::reference {
namespace {

bool holds(const Field& field, Position at, Cell colour) {
  return at.column >= 0 && at.column < kColumns && at.row >= 0 && at.row < kRows &&
         field.at(at.column, at.row) == colour;
}

// Moves the puyo at `at`, and all of its colour joined to it, from `field` into `group`.
void take_group(Field& field, Position at, Group& group) {
  const Cell colour = std::exchange(field.at(at.column, at.row), Cell::empty);
  group.push_back(at);
  const auto take_if_joined = [&](Position neighbour) {
    if (holds(field, neighbour, colour)) take_group(field, neighbour, group);
  };
  take_if_joined({at.column, at.row + 1});
  take_if_joined({at.column, at.row - 1});
  take_if_joined({at.column - 1, at.row});
  take_if_joined({at.column + 1, at.row});
}

std::vector<Group> groups_of_four_or_more(Field field) {
  std::vector<Group> groups;
  Group group;
  group.reserve(kColumns * kRows);
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < kRows; ++row) {
      if (field.at(column, row) == Cell::empty) continue;
      group.clear();
      take_group(field, {column, row}, group);
      if (group.size() >= 4) groups.push_back(group);
    }
  }
  return groups;
}

Field fallen(const Field& field) {
  Field result;
  for (int column = 0; column < kColumns; ++column) {
    int height = 0;
    for (const Cell cell : field.columns[column]) {
      if (cell != Cell::empty) result.at(column, height++) = cell;
    }
  }
  return result;
}

}  // namespace

std::vector<Step> play(const Field& field) {
  std::vector<Step> steps;
  Field now = field;
  while (true) {
    std::vector<Group> groups = groups_of_four_or_more(now);
    if (groups.empty()) return steps;
    Field left = now;
    for (const Group& group : groups) {
      for (const Position at : group) left.at(at.column, at.row) = Cell::empty;
    }
    steps.push_back({now, std::move(groups), fallen(left)});
    now = steps.back().after;
  }
}

int count_steps(const Field& field) {
  return static_cast<int>(play(field).size());
}

}  // namespace banrye::puyo::reference
