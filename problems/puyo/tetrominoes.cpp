#include "problems/puyo/tetrominoes.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace banrye::puyo {
namespace {

// `picture` has its top row first, and a space between rows.
constexpr Tetromino drawn(std::string_view name, std::string_view picture) {
  const int columns = static_cast<int>(std::min(picture.find(' '), picture.size()));
  const int rows = static_cast<int>(picture.size() + 1) / (columns + 1);
  CellSet cells;
  for (int i = 0; i < static_cast<int>(picture.size()); ++i) {
    if (picture[i] == '#') cells = cells | only({i % (columns + 1), rows - 1 - i / (columns + 1)});
  }
  return {name, cells, columns, rows};
}

constexpr std::array<Tetromino, kTetrominoes> kTetrominoTable = {
    drawn("O", "## ##"),
    drawn("flat I", "####"),
    drawn("upright I", "# # # #"),
    drawn("flat S", ".## ##."),
    drawn("upright S", "#. ## .#"),
    drawn("flat Z", "##. .##"),
    drawn("upright Z", ".# ## #."),
    drawn("T pointing up", ".#. ###"),
    drawn("T pointing down", "### .#."),
    drawn("T pointing left", ".# ## .#"),
    drawn("T pointing right", "#. ## #."),
    drawn("upright L", "#. #. ##"),
    drawn("upside-down L", "## .# .#"),
    drawn("flat L, foot up", "..# ###"),
    drawn("flat L, foot down", "### #.."),
    drawn("upright J", ".# .# ##"),
    drawn("upside-down J", "## #. #."),
    drawn("flat J, foot up", "#.. ###"),
    drawn("flat J, foot down", "### ..#"),
};

using Placements = std::array<std::array<std::vector<CellSet>, kRows>, kColumns>;

Placements all_placements() {
  Placements over;
  for (const Tetromino& shape : kTetrominoTable) {
    for (int column = 0; column + shape.columns <= kColumns; ++column) {
      for (int row = 0; row + shape.rows <= kRows; ++row) {
        const CellSet cells = shifted(shape.cells, column, row);
        for_each_cell(cells, [&](Position at) { over[at.column][at.row].push_back(cells); });
      }
    }
  }
  return over;
}

}  // namespace

std::span<const Tetromino, kTetrominoes> tetrominoes() {
  return kTetrominoTable;
}

std::optional<int> tetromino_of(CellSet group) {
  if (group.size() != 4) return std::nullopt;
  const CellSet shape = in_corner(group);
  for (int index = 0; index < kTetrominoes; ++index) {
    if (kTetrominoTable[index].cells == shape) return index;
  }
  return std::nullopt;
}

std::span<const CellSet> tetrominoes_over(Position at) {
  static const Placements placements = all_placements();
  return placements[at.column][at.row];
}

}  // namespace banrye::puyo
