#include "problems/puyo/shapes.hpp"

#include <algorithm>
#include <string>

#include "harness/base/errors.hpp"
#include "problems/puyo/construct.hpp"
#include "problems/puyo/patterns.hpp"
#include "problems/puyo/staging.hpp"
#include "problems/puyo/tetrominoes.hpp"

namespace banrye::puyo {
namespace {

Board uniform(Choices& plan, Dice& /*dice*/) {
  Field field;
  for (auto& column : field.columns) {
    std::generate_n(column.begin(), plan.between(0, kRows), [&] { return plan.pick(kAllColours); });
  }
  return optimized::pack(field);
}

Board small(Choices& plan, Dice& dice) {
  return dice.disguised(heap(plan.between(0, 16), plan));
}

Board few_colours(Choices& plan, Dice& dice) {
  const Board noise = dice.noise(plan.between(1, 3));
  return dice.disguised(cropped(noise, dice.skyline(plan.between(0, kRows), kRows)));
}

Board each_colour(Choices& plan, Dice& dice) {
  const Board board = lengthened(bystanders(6, dice), plan.between(1, 2), Steps::mixed, dice);
  return dice.disguised(topped(board, dice));
}

Board full_field(Choices& plan, Dice& dice) {
  return dice.disguised(dice.noise(plan.between(1, kColours)));
}

Board full_column(Choices& plan, Dice& dice) {
  CellSet full = in_column(plan.between(0, kColumns - 1));
  while (plan.one_in(3)) full = full | in_column(plan.between(0, kColumns - 1));
  const Board rest = plan.one_in(3) ? padded({}, full & in_rows(0, plan.between(6, 11)), dice)
                                    : bystanders(6, dice);
  return padded(lengthened(rest, plan.between(0, 4), Steps::mixed, dice), full, dice);
}

Board sparse(Choices& plan, Dice& dice) {
  CellSet towers;
  for (int count = plan.between(1, 3); count > 0; --count) {
    towers = towers | in_column(plan.between(0, kColumns - 1), 0, plan.between(1, kRows));
  }
  if (plan.one_in(2)) return dice.disguised(cropped(dice.noise(plan.between(1, 2)), towers));
  const Board rest = padded({}, towers & in_rows(0, plan.between(1, 8)), dice);
  return lengthened(rest, plan.between(1, 3), Steps::plain, dice);
}

// At either end of [0, last] two times in three.
int at_an_end(int last, Choices& plan) {
  const int place = plan.between(0, 2);
  return place == 2 ? plan.between(0, last) : place * last;
}

Board with_group_at(CellSet group, Choices& plan, Dice& dice) {
  const auto outline = [&](Position /*spot*/) { return Outlines{group}; };
  const bool high = !overlap(group, in_rows(0, 4));
  const Board board = high || plan.one_in(2) ? planted(bystanders(kRows, dice), {&group, 1}, dice)
                                             : opening_with(outline, plan.between(1, 2), dice);
  return delayed(board, dice);
}

Board group_shapes(Choices& plan, Dice& dice) {
  const Tetromino& shape = plan.pick(tetrominoes());
  const int column = at_an_end(kColumns - shape.columns, plan);
  const int row = at_an_end(kRows - shape.rows, plan);
  return with_group_at(shifted(shape.cells, column, row), plan, dice);
}

Board top_row(Choices& plan, Dice& dice) {
  const Position at{plan.between(0, kColumns - 1), kRows - 1};
  if (plan.one_in(3)) {
    // The group forms only once a step has let puyos down from the top rows.
    const CellSet group =
        dice.pick(tetrominoes_over({at.column, plan.between(kRows - 3, kRows - 1)}));
    const Board rest = padded({}, dice.skyline(0, kRows - 2), dice);
    return lengthened(planted(rest, {&group, 1}, dice), plan.between(1, 3), Steps::plain, dice);
  }
  const CellSet group = plan.one_in(3) ? blob(at, plan.between(4, 9), in_rows(9, kRows), dice)
                                       : dice.pick(tetrominoes_over(at));
  return with_group_at(group, plan, dice);
}

Board huge_group(Choices& plan, Dice& dice) {
  const int size = plan.between(5, plan.one_in(2) ? kCells : 24);
  const int form = plan.between(0, 7);
  const auto outline = [&](Position spot) {
    if (form < 5) return Outlines{blob(spot, size, kEverywhere, dice)};
    const CellSet thin = form < 7 ? thread(spot, size, form == 5, dice) : ring(dice);
    return Outlines{thin};
  };
  return delayed(opening_with(outline, size > 56 ? 0 : plan.between(0, 2), dice), dice);
}

Board many_groups(Choices& plan, Dice& dice) {
  if (plan.one_in(2)) {
    const CellSet region = plan.one_in(2) ? kEverywhere : dice.skyline(plan.between(0, 8), kRows);
    return planted({}, mosaic(region, plan.one_in(2) ? 100 : plan.between(20, 90), dice), dice);
  }
  const int groups = plan.between(2, 6);
  const auto outline = [&](Position spot) {
    Outlines outlines = {dice.pick(tetrominoes_over(spot))};
    CellSet taken = outlines.front();
    for (int tries = 0; tries < 30 && std::ssize(outlines) < groups; ++tries) {
      const CellSet next = dice.pick(tetrominoes_over(dice.cell_in(around(taken))));
      if (overlap(taken, next)) continue;
      outlines.push_back(next);
      taken = taken | next;
    }
    return outlines;
  };
  return delayed(opening_with(outline, plan.between(0, 2), dice), dice);
}

Board gaps(Choices& plan, Dice& dice) {
  const int count = plan.between(2, plan.one_in(2) ? 6 : 3);
  const auto outline = [&](Position spot) {
    return gap_makers(spot.column, std::max(spot.row - count + 1, 0), count, dice);
  };
  return topped(delayed(opening_with(outline, plan.between(1, 3), dice), dice), dice);
}

Board long_fall(Choices& plan, Dice& dice) {
  const int length = plan.between(4, kRows);
  const auto outline = [&](Position spot) {
    if (length == kRows) return shaft(dice.between(0, kColumns - 1), 0, length, dice);
    return shaft(spot.column, std::min(spot.row, kRows - 1 - length), length, dice);
  };
  return topped(delayed(opening_with(outline, plan.between(1, 3), dice), dice), dice);
}

Board near_miss(Choices& plan, Dice& dice) {
  Outlines outlines;
  switch (plan.below(4)) {
    case 0:
      outlines = mosaic(dice.skyline(0, plan.between(1, kRows)), 0, dice);
      break;
    case 1:
      outlines = {across_corners(dice)};
      break;
    default:
      outlines = {across_an_edge(dice)};
  }
  return delayed(planted({}, outlines, dice), dice);
}

// No two neighbours alike, but for what a few steps need.
Board confetti(Choices& plan, Dice& dice) {
  const int steps = plan.between(0, 2);
  const CellSet outline = dice.skyline(plan.one_in(2) ? kRows : plan.between(0, kRows), kRows);
  const Board dark = dice.noise(2);
  const Board light = recoloured(dice.noise(3), {Cell::blue, Cell::purple, Cell::yellow});
  const Board speckled = overlaid(light, kDarkSquares, dark);
  const Board game = lengthened(bystanders(8, dice), steps, Steps::plain, dice);
  return dice.disguised(overlaid(cropped(speckled, outline), game.occupied(), game));
}

// Trips a program that tells rows or columns apart by what is in them.
Board repeats(Choices& plan, Dice& dice) {
  const Board game =
      plan.one_in(2)
          ? lengthened(bystanders(3, dice), plan.between(1, 3), Steps::plain, dice)
          : dice.disguised(cropped(dice.noise(plan.between(2, 4)), dice.skyline(2, kRows)));
  const int columns = plan.between(1, kColumns / 2);
  const int rows = plan.between(1, kRows / 2);
  Board board = game;
  switch (plan.below(3)) {
    case 0:
      return overlaid(game, in_columns(0, kColumns / 2), mirrored(game));
    case 1:
      for (int left = columns; left < kColumns; left += columns) {
        board = overlaid(board, in_columns(left, kColumns), shifted(game, left));
      }
      return board;
    default:
      for (int copies = plan.between(1, kRows / rows - 1); copies > 0; --copies) {
        board = overlaid(opened(board, in_rows(0, rows)), in_rows(0, rows), game);
      }
      return settled(board);
  }
}

// One or more rows vanish from wall to wall, under puyos that go on to a step of their own.
Board whole_rows(Choices& plan, Dice& dice) {
  const int rows = plan.one_in(2) ? 1 : plan.between(1, 8);
  const auto outline = [&](Position spot) {
    const int first = std::min(spot.row, kRows - 1 - rows);
    // Rows lift every column alike, so it mostly takes a few more puyos to break a group.
    const CellSet bumps = in_rows(first + rows, first + rows + 1) & dice.scatter(2);
    return Outlines{in_rows(first, first + rows) | bumps};
  };
  return topped(delayed(opening_with(outline, plan.between(1, 2), dice), dice), dice);
}

Board chain_of(int steps, Dice& dice) {
  // What does not vanish takes room that a long chain needs.
  const Board rest = steps < 9 ? bystanders(9 - steps, dice) : Board{};
  const Steps kind = steps < 12 && dice.one_in(2) ? Steps::mixed : Steps::plain;
  return lengthened(rest, steps, kind, dice);
}

Board short_chain(Choices& plan, Dice& dice) {
  return topped(chain_of(plan.between(2, 6), dice), dice);
}

Board any_chain(Choices& plan, Dice& dice) {
  return chain_of(plan.between(0, kMaxSteps), dice);
}

Board longest_chain(Choices& /*plan*/, Dice& dice) {
  return chain_of(kMaxSteps, dice);
}

Board late(Choices& plan, Dice& dice) {
  constexpr decltype(Family::build) kEndings[] = {huge_group, many_groups, gaps,
                                                  long_fall,  near_miss,   group_shapes};
  // Most large endings cannot be broken up by one step.
  for (int tries = 0;; ++tries) {
    const Board ending = dice.pick(kEndings)(dice, dice);
    const Board earlier = lengthened(ending, 1, Steps::mixed, dice);
    if (earlier == ending && tries < 3) continue;
    return lengthened(earlier, plan.between(2, 10), Steps::plain, dice);
  }
}

constexpr Family kFamilies[] = {
    {"uniform", "heights from 0 to 12 and 5 colours, all equally likely", 6, uniform},
    {"small", "up to 16 puyos", 8, small},
    {"few-colours", "1 to 3 colours, so that much vanishes at once", 8, few_colours},
    {"each-colour", "one or two steps, in any of the colours", 4, each_colour},
    {"full-field", "no empty cell", 4, full_field},
    {"full-column", "a short chain in or beside columns of 12", 8, full_column},
    {"sparse", "towers between empty columns", 6, sparse},
    {"group-shapes", "each way to join four puyos, at each wall and corner", 16, group_shapes},
    {"top-row", "a group in the top row, or one that falls from it", 8, top_row},
    {"huge-group", "a group of 5 to 72: a lump, a maze, a path or a ring", 10, huge_group},
    {"many-groups", "up to 18 groups in one step", 8, many_groups},
    {"gaps", "up to 6 gaps in a column, which the next step needs closed", 8, gaps},
    {"long-fall", "a fall of 4 to 11 cells sets off the next step, or a full column vanishes", 6,
     long_fall},
    {"near-miss", "groups of 3, and puyos that meet only at a corner or around an edge", 8,
     near_miss},
    {"confetti", "up to 72 groups of one puyo, around a short chain", 3, confetti},
    {"repeats", "equal columns, equal rows, or a mirror image", 4, repeats},
    {"whole-rows", "rows that vanish from wall to wall and set off the next step", 4, whole_rows},
    {"short-chain", "2 to 6 steps", 10, short_chain},
    {"chain", "every chain length from 0 to 18", 3, any_chain},
    {"longest-chain", "18 steps", 0, longest_chain},
    {"late", "large groups, gaps, long falls and near misses at the end of a long chain", 4, late},
};

constexpr int total_weight() {
  int total = 0;
  for (const Family& family : kFamilies) total += family.weight;
  return total;
}

}  // namespace

std::span<const Family> families() {
  return kFamilies;
}

const Family& family_called(std::string_view name) {
  std::string names;
  for (const Family& family : kFamilies) {
    if (family.name == name) return family;
    names.append(names.empty() ? "" : ", ").append(family.name);
  }
  throw UsageError("puyo has no shape \"" + std::string(name) + "\"; its shapes are " + names);
}

Board generate(const Family& family, Choices& choices) {
  Dice dice(choices);
  return family.build(choices, dice);
}

Board generate(Choices& choices) {
  const Family* family = kFamilies;
  for (int ticket = choices.between(0, total_weight() - 1); ticket >= family->weight; ++family) {
    ticket -= family->weight;
  }
  return generate(*family, choices);
}

}  // namespace banrye::puyo
