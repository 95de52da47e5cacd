// Exhaustive checks: worlds small enough to go through whole.

#include <gtest/gtest.h>

#include <cstdint>
#include <ostream>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "games/puyo/print.hpp"
#include "optimized/link/engine.hpp"
#include "properties/worlds/box.hpp"
#include "properties/worlds/cross_check.hpp"
#include "reference/link/engine.hpp"
#include "reference/puyo/blog.hpp"

namespace banrye::properties {
namespace {

struct KnownBox {
  BoxShape shape;
  StepCounts by_steps;
};

// Computed apart from this project.
constexpr KnownBox kKnownBoxes[] = {
    {{.columns = 3, .height = 4, .colours = 3}, {823666, 812265, 134442, 1188}},
    {{.columns = 6, .height = 2, .colours = 2}, {58363, 58094, 1192}},
    {{.columns = 1, .height = 12, .colours = 3}, {627292, 161067, 8694, 108}},
};

std::ostream& operator<<(std::ostream& out, const KnownBox& known) {
  const BoxShape& shape = known.shape;
  return out << shape.columns << 'x' << shape.height << 'x' << shape.colours << "_at_"
             << shape.offset << (shape.lifted ? "_lifted" : "");
}

// Moving a box changes none of its games, so the counts hold wherever it stands.
std::vector<KnownBox> every_placement() {
  std::vector<KnownBox> placed;
  for (KnownBox known : kKnownBoxes) {
    for (BoxShape& shape = known.shape; shape.offset + shape.columns <= puyo::kColumns;
         ++shape.offset) {
      placed.push_back(known);
      if (shape.height < puyo::kRows) placed.emplace_back(known).shape.lifted = true;
    }
  }
  return placed;
}

class PlacedBox : public testing::TestWithParam<KnownBox> {};
INSTANTIATE_TEST_SUITE_P(Puyo, PlacedBox, testing::ValuesIn(every_placement()),
                         testing::PrintToStringParamName());

TEST_P(PlacedBox, HasItsKnownCountsOnEveryEngine) {
  const Box box(GetParam().shape);
  const Tally tally = cross_check(box, 0, box.size());
  ASSERT_FALSE(tally.disagreement) << tally.disagreement->engine << " is wrong on\n"
                                   << puyo::print(tally.disagreement->field);
  EXPECT_EQ(tally.by_steps, GetParam().by_steps);
}

TEST(PuyoBoxes, HaveTheirKnownCountsOnTheBlogEngine) {
  for (const KnownBox& known : kKnownBoxes) {
    const Box box(known.shape);
    StepCounts by_steps{};
    for (std::uint64_t i = 0; i < box.size(); ++i)
      ++by_steps[puyo::blog::count_steps(box.field(i))];
    EXPECT_EQ(by_steps, known.by_steps) << known;
  }
}

TEST(PuyoBoxes, HoldEachFieldOnceAndStandWhereTheyArePut) {
  const Box box({.columns = 2, .height = 2, .colours = 3, .offset = 4, .lifted = true});
  std::set<std::string> fields;
  for (std::uint64_t i = 0; i < box.size(); ++i) fields.insert(puyo::print(box.field(i)));
  EXPECT_EQ(fields.size(), 13U * 13U);
  EXPECT_EQ(puyo::print(box.field(box.size() - 1)).substr(0, 28),
            "....BB\n"
            "....BB\n"
            "....YP\n"
            "....PY\n");
}

TEST(PuyoBoxes, AreRefusedWhenTheyDoNotFit) {
  EXPECT_THROW(Box({.columns = 3, .height = 2, .colours = 2, .offset = 4}), std::invalid_argument);
  EXPECT_THROW(Box({.columns = 1, .height = 2, .colours = 4, .lifted = true}),
               std::invalid_argument);
  EXPECT_THROW(Box({.columns = 6, .height = 12, .colours = 5}), std::invalid_argument);
}

TEST(CrossCheck, CatchesAnEngineThatIsWrong) {
  namespace optimized = puyo::optimized;
  const Box box({.columns = 2, .height = 3, .colours = 2});
  const optimized::SingleBackend never_falls{
      "never falls", optimized::count_steps, [](optimized::PackedField& field) {
        optimized::PackedField copy = field;
        const optimized::CellSet vanished = optimized::step(copy);
        for (optimized::CellSet& plane : field.planes) plane = without(plane, vanished);
        return vanished;
      }};
  const optimized::BatchBackend skips_the_last(
      "skips the last", [](std::span<const optimized::PackedField> fields, std::uint8_t* steps,
                           optimized::History* /*histories*/) {
        optimized::count_steps(fields.first(fields.size() - 1), {steps, fields.size() - 1});
      });
  const auto blamed = [&](const PuyoEngines& engines) {
    return cross_check(box, 0, box.size(), engines).disagreement.value().engine;
  };
  EXPECT_EQ(blamed({.single = {&never_falls, 1}}), "single never falls");
  EXPECT_EQ(blamed({.batch = {&skips_the_last, 1}}), "batch skips the last");
}

using LinkState = std::pair<std::string, int>;  // the symbols, and the wrong moves so far

// Makes every move from the state that both tables are in, and goes on from each new state.
// Coordinates run from 0 to 3, so that moves leave the board on every side.
void explore(const link::reference::Table& reference, const link::optimized::Table& optimized,
             std::set<LinkState>& visited) {
  if (!visited.emplace(reference.board().symbols, reference.wrong_moves()).second) return;
  for (int digits = 0; digits < 256; ++digits) {
    const auto digit = [digits](int place) { return std::uint8_t(digits >> 2 * place & 3); };
    const link::Move move{{digit(0), digit(1)}, {digit(2), digit(3)}};
    link::reference::Table expected = reference;
    link::optimized::Table actual = optimized;
    ASSERT_EQ(actual.play(move), expected.play(move));
    ASSERT_EQ(actual.board(), expected.board());
    ASSERT_EQ(actual.wrong_moves(), expected.wrong_moves());
    ASSERT_EQ(actual.ending(), expected.ending());
    explore(expected, actual, visited);
    if (testing::Test::HasFatalFailure()) return;
  }
}

// Each set of cleared cells is reached with 0 to 3 wrong moves, but the whole board with 0 to 2.
TEST(LinkBoards, EnginesAgreeOnEveryMoveInEveryStateOfEveryTwoByTwoBoard) {
  const std::pair<const char*, unsigned> boards[] = {
      {"AAAA", 7 * 4 + 3}, {"AABB", 3 * 4 + 3}, {"ABAB", 3 * 4 + 3}, {"ABBA", 3 * 4 + 3}};
  for (const auto& [symbols, states] : boards) {
    SCOPED_TRACE(symbols);
    const link::Board board{2, symbols};
    std::set<LinkState> visited;
    explore(link::reference::Table(board), link::optimized::Table(board), visited);
    EXPECT_EQ(visited.size(), states);
  }
}

}  // namespace
}  // namespace banrye::properties
