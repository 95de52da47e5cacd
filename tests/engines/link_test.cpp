#include <gtest/gtest.h>

#include <array>
#include <string>
#include <vector>

#include "games/link/read.hpp"
#include "optimized/link/engine.hpp"
#include "reference/link/blog.hpp"
#include "reference/link/engine.hpp"
#include "tests/engines/support.hpp"

namespace banrye::link {
namespace {

TEST(LinkEngines, GiveTheAnswersOfTheRegressionCases) {
  for (const auto& [path, input, answer] : engines_test::regression_cases_of("link")) {
    const std::vector<Game> games = parse(input).value();
    EXPECT_EQ(engines_test::answer_by(reference::play, games), answer) << path;
    EXPECT_EQ(engines_test::answer_by(optimized::play, games), answer) << path;
  }
}

using Endings = std::array<int, 3>;  // won, lost, unfinished

Endings endings_of_all_move_lists(Ending (*play)(const Game&), const char* symbols, int moves) {
  int counts[3] = {};
  engines_test::for_each_move_list(symbols, moves,
                                   [&](const Game& game) { ++counts[int(play(game))]; });
  return {counts[int(Ending::won)], counts[int(Ending::lost)], counts[int(Ending::unfinished)]};
}

// Computed apart from this project.
TEST(LinkEngines, GiveTheKnownCountsOfEndings) {
  for (const auto play : {reference::play, optimized::play}) {
    EXPECT_EQ(endings_of_all_move_lists(play, "AAAA", 3), (Endings{816, 64, 3216}));
    EXPECT_EQ(endings_of_all_move_lists(play, "AABB", 3), (Endings{336, 1728, 2032}));
    EXPECT_EQ(endings_of_all_move_lists(play, "AABB", 5), (Endings{151040, 897536, 0}));
  }
}

TEST(LinkTable, KeepsABitForEachClearedCellOfTheLargestBoard) {
  optimized::Table table({kMaxSide, std::string(optimized::kMaxCells, 'A')});
  EXPECT_EQ(table.play({{1, 2}, {20, 20}}), MoveKind::match);
  EXPECT_EQ(table.cleared(), optimized::CellSet().set(1).set(399));
}

TEST(LinkBlogEngine, CountsOneCellNamedTwiceAsAPair) {
  const Game game{{2, "AABB"}, {{{1, 1}, {1, 1}}, {{2, 1}, {2, 1}}}};
  EXPECT_EQ(blog::play(game), Ending::won);
  EXPECT_EQ(reference::play(game), Ending::unfinished);
}

TEST(LinkBlogEngine, LeavesAGameUnfinishedWhenItsMovesRunOut) {
  EXPECT_EQ(blog::play({{2, "AABB"}, {{{1, 1}, {1, 2}}}}), Ending::unfinished);
}

TEST(LinkBlogEngine, TakesAMoveOffTheBoardAsWrong) {
  const Game game{{2, "AAAA"}, {{{1, 1}, {1, 3}}, {{20, 1}, {2, 1}}, {{3, 3}, {3, 3}}}};
  EXPECT_EQ(blog::play(game), Ending::lost);
}

}  // namespace
}  // namespace banrye::link
