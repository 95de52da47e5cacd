#include "bench/engines/flood_fill.hpp"

#include <array>
#include <cstdint>

namespace banrye::bench {
namespace {

using puyo::Cell;
using puyo::kColumns;
using puyo::kRows;

// A border of empty cells saves every bounds check.
constexpr int kStride = kRows + 2;
using Grid = std::array<Cell, (kColumns + 2) * kStride>;

constexpr int floor_of(int column) {
  return (column + 1) * kStride + 1;
}

// Takes the group at `start` out of `unvisited`, and out of `grid` too if it is large enough.
bool flood(Grid& grid, Grid& unvisited, int start) {
  const Cell colour = unvisited[start];
  std::array<std::uint8_t, kColumns * kRows> group;
  int size = 0;
  const auto visit = [&](int cell) {
    if (unvisited[cell] != colour) return;
    unvisited[cell] = Cell::empty;
    group[size++] = cell;
  };
  visit(start);
  for (int next = 0; next < size; ++next) {
    const int cell = group[next];
    visit(cell + 1);
    visit(cell - 1);
    visit(cell + kStride);
    visit(cell - kStride);
  }
  if (size < 4) return false;
  for (int i = 0; i < size; ++i) grid[group[i]] = Cell::empty;
  return true;
}

void close_gaps(Grid& grid) {
  for (int column = 0; column < kColumns; ++column) {
    int top = floor_of(column);
    for (int cell = top; cell < floor_of(column) + kRows; ++cell) {
      const Cell colour = grid[cell];
      grid[cell] = Cell::empty;
      grid[top] = colour;
      top += colour != Cell::empty;
    }
  }
}

}  // namespace

[[gnu::noinline]] int count_steps_by_flood_fill(const puyo::Field& field) {
  Grid grid{};
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < kRows; ++row) grid[floor_of(column) + row] = field.at(column, row);
  }
  for (int steps = 0;; ++steps) {
    Grid unvisited = grid;
    bool vanished = false;
    for (int column = 0; column < kColumns; ++column) {
      for (int cell = floor_of(column); cell < floor_of(column) + kRows; ++cell) {
        if (unvisited[cell] != Cell::empty) vanished |= flood(grid, unvisited, cell);
      }
    }
    if (!vanished) return steps;
    close_gaps(grid);
  }
}

}  // namespace banrye::bench
