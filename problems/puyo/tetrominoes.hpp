#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "problems/puyo/cells.hpp"

// The 19 ways in which four puyos can be joined.
namespace banrye::puyo {

inline constexpr int kTetrominoes = 19;

struct Tetromino {
  std::string_view name;
  CellSet cells;  // against the floor and the left wall
  int columns = 0;
  int rows = 0;
};

std::span<const Tetromino, kTetrominoes> tetrominoes();

// The index in tetrominoes() of the shape of `group`, if it has four cells.
std::optional<int> tetromino_of(CellSet group);

// Every tetromino in every place where it lies inside the field and covers `at`.
std::span<const CellSet> tetrominoes_over(Position at);

}  // namespace banrye::puyo
