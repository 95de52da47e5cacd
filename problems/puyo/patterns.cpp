#include "problems/puyo/patterns.hpp"

#include <algorithm>

#include "problems/puyo/tetrominoes.hpp"

namespace banrye::puyo {
namespace {

CellSet beside_two_or_more(CellSet cells) {
  const CellSet up = moved_up(cells);
  const CellSet down = moved_down(cells);
  const CellSet left = moved_left(cells);
  const CellSet right = moved_right(cells);
  return (up & down) | (left & right) | ((up | down) & (left | right));
}

CellSet tetromino_within(Position at, CellSet region, Dice& dice) {
  const std::span<const CellSet> candidates = tetrominoes_over(at);
  const std::size_t first = dice.below(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const CellSet cells = candidates[(first + i) % candidates.size()];
    if (covers(region, cells)) return cells;
  }
  return {};
}

}  // namespace

CellSet blob(Position start, int size, CellSet within, Dice& dice) {
  CellSet cells = only(start);
  for (int grown = 1; grown < size;) {
    const CellSet edge = around(cells) & within;
    if (edge.empty()) break;
    const CellSet spurt = size - grown > 12 ? edge & dice.scatter() : CellSet{};
    const bool fits = !spurt.empty() && grown + spurt.size() <= size;
    cells = cells | (fits ? spurt : only(dice.cell_in(edge)));
    grown = fits ? cells.size() : grown + 1;
  }
  return cells;
}

CellSet thread(Position start, int size, bool branching, Dice& dice) {
  CellSet cells = only(start);
  CellSet tip = cells;
  for (int grown = 1; grown < size; ++grown) {
    const CellSet edge =
        without(around(branching ? cells : tip), cells | beside_two_or_more(cells));
    if (edge.empty()) break;
    tip = only(dice.cell_in(edge));
    cells = cells | tip;
  }
  return cells;
}

CellSet ring(Dice& dice) {
  const int left = dice.between(0, kColumns - 3);
  const int right = dice.between(left + 3, kColumns);
  const int bottom = dice.between(0, kRows - 3);
  const int top = dice.between(bottom + 3, kRows);
  return without(in_columns(left, right) & in_rows(bottom, top),
                 in_columns(left + 1, right - 1) & in_rows(bottom + 1, top - 1));
}

Outlines gap_makers(int column, int row, int gaps, Dice& dice) {
  CellSet rows;
  const bool tight = gaps > 3 || dice.one_in(2);
  for (int next = row; gaps > 0 && next < kRows; --gaps) {
    const int end = next + (tight ? 1 : dice.between(1, 2));
    rows = rows | in_rows(next, end);
    next = end + (tight ? 1 : dice.between(1, 2));
  }
  if (dice.one_in(2)) {
    const int spine =
        column == 0 || (column < kColumns - 1 && dice.one_in(2)) ? column + 1 : column - 1;
    return {(rows & in_column(column)) | in_column(spine, row, height(rows, 0))};
  }
  Outlines bars;
  const int left = dice.between(std::max(column - 3, 0), std::min(column, kColumns - 4));
  for (CellSet rest = rows & in_columns(left, left + 4); !rest.empty();) {
    bars.push_back(flood(only(nth_cell(rest)), rest));
    rest = without(rest, bars.back());
  }
  return bars;
}

Outlines shaft(int column, int row, int length, Dice& dice) {
  const int end = row + length;
  if (length < 8 || dice.one_in(2)) return {in_column(column, row, end)};
  const int middle = dice.between(row + 4, end - 4);
  return {in_column(column, row, middle), in_column(column, middle, end)};
}

Outlines mosaic(CellSet region, int percent_whole, Dice& dice) {
  Outlines pieces;
  pieces.reserve(kCells / 2);
  while (!region.empty()) {
    const int row = std::countr_zero(rows_of(region));
    const Position at{std::countr_zero(columns_of(region & in_rows(row, row + 1))), row};
    CellSet piece;
    if (dice.between(1, 100) <= percent_whole) piece = tetromino_within(at, region, dice);
    if (piece.empty()) piece = blob(at, dice.one_in(4) ? 2 : 3, region, dice);
    pieces.push_back(piece);
    region = without(region, piece);
  }
  return pieces;
}

CellSet across_an_edge(Dice& dice) {
  Position near{0, dice.between(0, dice.one_in(2) ? 2 : kRows - 1)};
  Position far{kColumns - 1, std::clamp(near.row + dice.between(-1, 1), 0, kRows - 1)};
  if (dice.one_in(3)) {
    near = {dice.between(0, kColumns - 1), 0};
    far = {std::clamp(near.column + dice.between(-1, 1), 0, kColumns - 1), kRows - 1};
  }
  const int size = dice.between(1, 3);
  const CellSet first = blob(near, size, kEverywhere, dice);
  return first | blob(far, dice.between(4 - size, 3), without(kEverywhere, around(first)), dice);
}

CellSet across_corners(Dice& dice) {
  CellSet cells = only({dice.between(0, kColumns - 1), dice.between(0, kRows - 1)});
  for (const int size = dice.between(4, 7); cells.size() < size;) {
    const CellSet sideways = shifted(cells, 1) | shifted(cells, -1);
    const CellSet apart = without(kEverywhere, cells | around(cells));
    const CellSet corners = (moved_up(sideways) | moved_down(sideways)) & apart;
    if (corners.empty()) break;
    cells = cells | blob(dice.cell_in(corners), dice.between(1, 3), apart, dice);
  }
  return cells;
}

}  // namespace banrye::puyo
