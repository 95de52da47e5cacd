#include "problems/puyo/within.hpp"

#include <algorithm>

#include "problems/puyo/construct.hpp"
#include "problems/puyo/shapes.hpp"
#include "problems/puyo/staging.hpp"
#include "problems/puyo/survey.hpp"
#include "problems/puyo/tetrominoes.hpp"

namespace banrye::puyo {
namespace {

// Steps before a few puyos that stay, with what room is left piled on one column.
Board chain_within(int puyos, Dice& dice) {
  const int staying = dice.one_in(2) ? dice.between(0, puyos % 4) : dice.between(0, puyos - 4);
  const int tower = dice.one_in(2) ? std::min(staying, kRows - 1) : 0;
  Board board = heap(dice.between(0, staying - tower), dice);
  board = padded(board, in_column(dice.between(0, kColumns - 1), 0, tower), dice);
  const int steps = (puyos - staying) / 4;
  if (dice.one_in(2)) {
    board = lengthened(board, dice.between(1, steps), Steps::mixed, dice);
  } else {
    board = lengthened(board, steps, Steps::plain, dice);
  }
  const int column = dice.between(0, kColumns - 1);
  const int top = height(board.occupied(), column) + std::max(puyos - puyos_in(board), 0);
  return padded(board, in_column(column, 0, std::min(top, kRows)), dice);
}

// A field of any family, less the puyos that neither vanish nor hold up one that does.
Board bare_field(Dice& dice) {
  const Board board = generate(dice);
  return cropped(board, with_all_below(doomed(board)));
}

// A group as high up as the puyos allow, on stilts, with a step or two before it.
Board stilts_within(int puyos, Dice& dice) {
  const int steps = dice.between(0, 2);
  const int row = std::min((puyos - 4 * steps) / dice.between(1, 4), kRows) - dice.between(1, 2);
  const Position at{dice.between(0, kColumns - 1), std::max(row, 0)};
  Board board;
  for (int tries = 0; tries < 8 && (tries == 0 || puyos_in(board) + 4 * steps > puyos); ++tries) {
    const CellSet group = dice.pick(tetrominoes_over(at));
    board = planted({}, {&group, 1}, dice);
  }
  return lengthened(board, steps, Steps::plain, dice);
}

Board attempt_within(int puyos, Dice& dice) {
  if (puyos < 12 || dice.one_in(2)) return chain_within(puyos, dice);
  if (dice.one_in(3)) return bare_field(dice);
  if (dice.one_in(2)) return stilts_within(puyos, dice);
  const int steps = dice.between(1, (puyos - 8) / 4);
  return lengthened(generate_within(puyos - 4 * steps, dice), steps, Steps::plain, dice);
}

}  // namespace

Board generate_within(int puyos, Dice& dice) {
  puyos = std::min(puyos, kCells);
  while (puyos > 1 && dice.one_in(3)) --puyos;
  for (int tries = 0; tries < 3 && puyos >= 4 && !dice.one_in(4); ++tries) {
    const Board board = attempt_within(puyos, dice);
    if (puyos_in(board) <= puyos) return dice.disguised(board);
  }
  return dice.disguised(heap(puyos, dice));
}

}  // namespace banrye::puyo
