#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "games/link/print.hpp"
#include "games/link/read.hpp"
#include "optimized/link/engine.hpp"
#include "properties/support.hpp"
#include "reference/link/blog.hpp"
#include "reference/link/engine.hpp"

namespace banrye::link {
namespace {

using properties::pick_choices;
using properties::Sightings;

void for_all_games(int cases, const std::function<void(const Game&)>& law) {
  properties::expect_law(properties::link_problem(), cases, [&](const std::string& input) {
    const std::vector<Game> games = parse(input).value();
    for (const Game& game : games) law(game);
  });
}

Position any_cell(int side, Choices& choices) {
  return {static_cast<std::uint8_t>(choices.between(1, side)),
          static_cast<std::uint8_t>(choices.between(1, side))};
}

// What became of each move, and then of the game.
template <class Table>
std::vector<int> record_of(const Game& game) {
  Table table(game.board);
  std::vector<int> record;
  record.reserve(game.moves.size() + 1);
  for (const Move move : game.moves) record.push_back(static_cast<int>(table.play(move)));
  record.push_back(static_cast<int>(table.ending()));
  return record;
}

bool has_move(const Game& game, MoveKind kind) {
  const std::vector<int> record = record_of<optimized::Table>(game);
  return std::count(record.begin(), record.end() - 1, static_cast<int>(kind)) > 0;
}

void expect_same_play(const Game& game) {
  reference::Table expected(game.board);
  optimized::Table actual(game.board);
  for (const Move move : game.moves) {
    RC_ASSERT(actual.play(move) == expected.play(move));
    RC_ASSERT(actual.ending() == expected.ending());
    RC_ASSERT(actual.wrong_moves() == expected.wrong_moves());
    RC_ASSERT(actual.board().symbols == expected.board().symbols);
  }
  RC_ASSERT(optimized::play(game) == expected.ending());
  RC_ASSERT(reference::play(game) == expected.ending());
}

TEST(LinkEngines, AgreeAfterEveryMove) {
  Sightings seen;
  for_all_games(600, [&](const Game& game) {
    expect_same_play(game);
    optimized::Table table(game.board);
    for (const Move move : game.moves) table.play(move);
    const bool won = table.ending() == Ending::won;
    const std::size_t cells_left = game.board.symbols.size() - table.cleared().count();
    seen.note("a win on the largest board", won && game.board.side == kMaxSide);
    seen.note("a win after two wrong moves", won && table.wrong_moves() == 2);
    seen.note("a loss with one pair left", !won && cells_left == 2);
    seen.note("moves after a win", won && has_move(game, MoveKind::after_ending));
    seen.note("moves after a loss", !won && has_move(game, MoveKind::after_ending));
    seen.note("one cell named twice", has_move(game, MoveKind::same_cell));
    seen.note("two cleared cells", has_move(game, MoveKind::both_cleared));
    seen.note("one cleared cell", has_move(game, MoveKind::one_cleared));
    seen.note("different symbols", has_move(game, MoveKind::different_symbols));
  });
  seen.expect_each_at_least(3);
}

TEST(LinkEngines, AgreeOnUnspecifiedGames) {
  Sightings seen;
  for_all_games(300, [&](Game game) {
    SeededChoices choices = pick_choices();
    game.moves.resize(1 + choices.below(game.moves.size()));
    Move& strayed = game.moves[choices.below(game.moves.size())];
    (choices.one_in(2) ? strayed.first : strayed.second) = any_cell(kMaxSide, choices);
    expect_same_play(game);
    seen.note("a move off the board", has_move(game, MoveKind::off_board));
    seen.note("the moves run out", optimized::play(game) == Ending::unfinished);
  });
  seen.expect_each_at_least(10);
}

TEST(LinkEngines, TheBlogEngineIsWrongOnlyWhereACellIsNamedTwice) {
  Sightings seen;
  for_all_games(600, [&](const Game& game) {
    const bool right = blog::play(game) == reference::play(game);
    RC_ASSERT(right || has_move(game, MoveKind::same_cell));
    seen.note("it is wrong", !right);
  });
  seen.expect_each_at_least(3);
}

// These laws need no second engine, so each engine is held to them by itself.
template <class Table>
class LinkLaws : public testing::Test {};
using Tables = testing::Types<reference::Table, optimized::Table>;
TYPED_TEST_SUITE(LinkLaws, Tables);

TYPED_TEST(LinkLaws, AClearedCellNeverMatchesAgain) {
  for_all_games(200, [](const Game& game) {
    TypeParam table(game.board);
    std::set<Position> cleared;
    for (const Move move : game.moves) {
      if (table.play(move) != MoveKind::match) continue;
      RC_ASSERT(cleared.insert(move.first).second && cleared.insert(move.second).second);
      RC_ASSERT(TypeParam(table).play(move) != MoveKind::match);
    }
    const std::string symbols = table.board().symbols;
    RC_ASSERT(std::count(symbols.begin(), symbols.end(), kCleared) == std::ssize(cleared));
  });
}

// After the ending, all the moves are played once more.
TYPED_TEST(LinkLaws, AGameEndsOnceAndLaterMovesChangeNothing) {
  for_all_games(200, [](const Game& game) {
    TypeParam table(game.board);
    for (auto move = game.moves.begin(); table.ending() == Ending::unfinished; ++move) {
      RC_ASSERT(move != game.moves.end());
      RC_ASSERT(table.play(*move) != MoveKind::after_ending);
    }
    const TypeParam ended = table;
    for (const Move move : game.moves) {
      RC_ASSERT(table.play(move) == MoveKind::after_ending);
      RC_ASSERT(table.ending() == ended.ending());
    }
    RC_ASSERT(table.board().symbols == ended.board().symbols);
    RC_ASSERT(table.wrong_moves() == ended.wrong_moves());
  });
}

TYPED_TEST(LinkLaws, RenamingSymbolsChangesNothing) {
  std::string symbols;
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    if (symbol != kCleared) symbols += symbol;
  }
  for_all_games(200, [&](const Game& game) {
    std::string names = symbols;
    pick_choices().shuffle(names);
    Game renamed = game;
    for (char& symbol : renamed.board.symbols) symbol = names[symbols.find(symbol)];
    RC_ASSERT(record_of<TypeParam>(renamed) == record_of<TypeParam>(game));
  });
}

TYPED_TEST(LinkLaws, TransposingChangesNothing) {
  for_all_games(200, [](const Game& game) {
    Game transposed = game;
    const int side = game.board.side;
    for (int cell = 0; cell < side * side; ++cell) {
      transposed.board.symbols[cell % side * side + cell / side] = game.board.symbols[cell];
    }
    for (auto& [first, second] : transposed.moves) {
      std::swap(first.row, first.column);
      std::swap(second.row, second.column);
    }
    RC_ASSERT(record_of<TypeParam>(transposed) == record_of<TypeParam>(game));
  });
}

TYPED_TEST(LinkLaws, TheOrderWithinAMoveChangesNothing) {
  for_all_games(200, [](const Game& game) {
    Game reversed = game;
    for (auto& [first, second] : reversed.moves) std::swap(first, second);
    RC_ASSERT(record_of<TypeParam>(reversed) == record_of<TypeParam>(game));
  });
}

TEST(LinkText, PrintingAndReadingRoundTrip) {
  properties::expect_law(properties::link_problem(), 300, [](const std::string& input) {
    RC_ASSERT(print(parse(input).value()) == input);
    RC_ASSERT(print(read(input).games) == input);
  });
}

}  // namespace
}  // namespace banrye::link
