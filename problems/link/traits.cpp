#include "problems/link/traits.hpp"

#include <algorithm>
#include <initializer_list>

#include "problems/link/facts.hpp"

namespace banrye::link {
namespace {

enum class TraitKind { wrong_pair, wrong_on_side, ending_on_side, game_number, succession, echo };

// Each part is below 32.
Trait trait(TraitKind kind, std::initializer_list<int> parts) {
  std::uint32_t id = 0;
  for (const int part : parts) id = id * 32 + part;
  return {id * 8 + static_cast<std::uint32_t>(kind), 4};
}

int ending_class(const GameFacts& game) {
  return static_cast<int>(game.wrong_moves.size()) * 2 + (game.has_tail() ? 1 : 0);
}

// A bit for each cell of one move that is a cell of the other.
int shared_cells(Move a, Move b) {
  return (a.first == b.first ? 1 : 0) + (a.first == b.second ? 2 : 0) +
         (a.second == b.first ? 4 : 0) + (a.second == b.second ? 8 : 0);
}

void note_wrong_moves(const GameFacts& game, std::vector<Trait>& traits) {
  if (!game.close_win() && !game.close_loss()) return;
  const int won = game.won() ? 1 : 0;
  const GameFacts::WrongMove* last = nullptr;
  for (const GameFacts::WrongMove& wrong : game.wrong_moves) {
    const int kind = static_cast<int>(wrong.kind);
    traits.push_back(trait(TraitKind::wrong_on_side, {kind, game.side(), won}));
    if (last != nullptr) {
      traits.push_back(
          trait(TraitKind::wrong_pair,
                {static_cast<int>(last->kind), kind, shared_cells(last->move, wrong.move), won,
                 last->matches_before == wrong.matches_before ? 1 : 0}));
    }
    last = &wrong;
  }
}

}  // namespace

std::vector<Trait> traits_of(const Games& games) {
  const std::vector<GameFacts> facts(games.begin(), games.end());
  std::vector<Trait> traits;
  for (std::size_t i = 0; i < facts.size(); ++i) {
    const GameFacts& game = facts[i];
    const int number = std::min(static_cast<int>(i), 31);
    const int won = game.won() ? 1 : 0;
    note_wrong_moves(game, traits);
    traits.push_back(trait(TraitKind::ending_on_side, {ending_class(game), game.side()}));
    traits.push_back(trait(TraitKind::game_number, {number, ending_class(game)}));
    if (i == 0) continue;
    const GameFacts& before = facts[i - 1];
    const int growth = std::clamp(game.side() - before.side(), -1, 1) + 1;
    const int same_board = games[i].board == games[i - 1].board ? 1 : 0;
    traits.push_back(trait(TraitKind::succession,
                           {ending_class(before), ending_class(game), growth, same_board}));
    for (int back = 1; back <= number; ++back) {
      const GameFacts& earlier = facts[i - back];
      traits.push_back(trait(TraitKind::echo, {back, earlier.won() ? 1 : 0, won,
                                               earlier.side() > game.side() ? 1 : 0}));
    }
  }
  return traits;
}

}  // namespace banrye::link
