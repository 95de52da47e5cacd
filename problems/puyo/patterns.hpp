#pragma once

#include <vector>

#include "problems/puyo/dice.hpp"

// Random outlines for groups, before they have a colour or a field around them.
namespace banrye::puyo {

// The groups of one step. They do not overlap.
using Outlines = std::vector<CellSet>;

// A connected set that grows from `start` inside `within`, up to `size` cells.
CellSet blob(Position start, int size, CellSet within, Dice& dice);

// As blob(), but one cell wide: a maze of branches or, if not `branching`, a single winding path.
CellSet thread(Position start, int size, bool branching, Dice& dice);

// The border of a rectangle, with at least one cell inside.
CellSet ring(Dice& dice);

// Groups that leave `gaps` separate gaps in `column`, from `row` up: a comb, or bars one above the
// other. Fewer where they would not fit.
Outlines gap_makers(int column, int row, int gaps, Dice& dice);

// Groups that take `length` >= 4 cells in a row out of `column`, from `row` up.
Outlines shaft(int column, int row, int length, Dice& dice);

// Cuts `region` into pieces from the floor up: tetrominoes, `percent_whole` times in a hundred
// where one fits, and otherwise pieces of three or fewer.
Outlines mosaic(CellSet region, int percent_whole, Dice& dice);

// Four or more cells that are one group only to a program that lets rows or columns wrap around.
CellSet across_an_edge(Dice& dice);

// Four or more cells that are one group only to a program that joins corners.
CellSet across_corners(Dice& dice);

}  // namespace banrye::puyo
