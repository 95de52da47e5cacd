#include "problems/link/shapes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>

#include "harness/base/errors.hpp"
#include "problems/link/recipe.hpp"

namespace banrye::link {
namespace {

// `count` games, each from a drawn recipe that `adjust` has changed.
template <class Adjust>
Games make_games(int count, Choices& choices, const Adjust& adjust) {
  Games games;
  games.reserve(count);
  for (int i = 0; i < count; ++i) {
    Recipe recipe = draw_recipe(choices);
    adjust(recipe);
    games.push_back(make_game(recipe, choices));
  }
  return games;
}

int few(Choices& choices) {
  static constexpr std::array kCounts = {1, 1, 1, 1, 2, 2, 3};
  return choices.pick(kCounts);
}

Plot win_or_near_miss(Choices& choices) {
  return choices.one_in(3) ? Plot::near_miss : Plot::win;
}

Games uniform(Choices& choices) {
  Games games(choices.between(1, 5));
  for (Game& game : games) {
    game = make_game({.side = side_between(2, kMaxSide, choices), .plot = Plot::random_moves},
                     choices);
  }
  return games;
}

Games tiny(Choices& choices) {
  return make_games(few(choices), choices, [&](Recipe& recipe) {
    recipe.side = 2;
    if (choices.one_in(2)) recipe.plot = Plot::random_moves;
  });
}

Games wins(Choices& choices) {
  return make_games(few(choices), choices, [](Recipe& recipe) { recipe.plot = Plot::win; });
}

Games near_misses(Choices& choices) {
  return make_games(few(choices), choices, [&](Recipe& recipe) {
    recipe.plot = choices.one_in(2) ? Plot::bluff : Plot::near_miss;
    recipe.tail = choices.one_in(2) ? Tail::clear_rest : Tail::none;
  });
}

Games wrong_moves(Choices& choices) {
  return make_games(few(choices), choices, [&](Recipe& recipe) {
    recipe.side = std::max(recipe.side, 4);
    recipe.plot = choices.one_in(3) ? Plot::win : Plot::loss;
    recipe.tail = choices.one_in(4) ? Tail::none : Tail::clear_rest;
    if (choices.one_in(4)) recipe.alphabet = Alphabet::case_pairs;
  });
}

Games after_ending(Choices& choices) {
  static constexpr std::array kTails = {Tail::wrong_moves, Tail::clear_rest, Tail::clear_then_wrong,
                                        Tail::random_moves, Tail::replay};
  return make_games(choices.between(1, 2), choices,
                    [&](Recipe& recipe) { recipe.tail = choices.pick(kTails); });
}

Games every_size(Choices& choices) {
  return make_games(1, choices, [&](Recipe& recipe) {
    recipe.side = side_between(2, kMaxSide, choices);
    recipe.plot = win_or_near_miss(choices);
  });
}

Games two_digits(Choices& choices) {
  return make_games(1, choices, [&](Recipe& recipe) {
    recipe.side = choices.one_in(3) ? kMaxSide : side_between(10, kMaxSide, choices);
  });
}

Games alphabet(Choices& choices) {
  return make_games(1, choices, [&](Recipe& recipe) {
    recipe.side = side_between(2, 12, choices);
    recipe.plot = choices.one_in(3) ? Plot::bluff : Plot::win;
    if (choices.one_in(2))
      recipe.alphabet = choices.one_in(2) ? Alphabet::case_pairs : Alphabet::in_turn;
  });
}

Games patterns(Choices& choices) {
  return make_games(1, choices, [&](Recipe& recipe) {
    recipe.side = side_between(2, choices.one_in(2) ? kMaxSide : 8, choices);
    recipe.plot = win_or_near_miss(choices);
    recipe.layout = choices.one_in(3) ? Layout::offset : Layout(choices.below(kLayouts));
  });
}

Games long_lists(Choices& choices) {
  Games games = make_games(1, choices, [](Recipe& recipe) { recipe.tail = Tail::to_brim; });
  if (choices.one_in(2)) games.push_back(make_game(draw_recipe(choices), choices));
  return games;
}

Games many_games(Choices& choices) {
  const int count = choices.one_in(2) ? kMaxGames : choices.between(4, kMaxGames);
  const int fate = choices.between(0, 4);
  return make_games(count, choices, [&](Recipe& recipe) {
    if (fate == 1 || (fate == 2 && !choices.one_in(5))) recipe.plot = Plot::win;
    if (fate == 3) recipe.plot = Plot::loss;
  });
}

Games sequences(Choices& choices) {
  Games games = make_games(choices.between(2, 4), choices, [](Recipe&) {});
  if (choices.one_in(4)) games.back() = games[games.size() - 2];
  return games;
}

Games largest(Choices& choices) {
  const bool brimful = choices.one_in(2);
  return make_games(kMaxGames, choices, [&](Recipe& recipe) {
    recipe.side = brimful ? kMaxSide : side_between(2, kMaxSide, choices);
    if (brimful) recipe.tail = Tail::to_brim;
  });
}

// Large inputs have small weights, which keeps the average input cheap.
constexpr std::array<InputShape, 14> kShapes = {{
    {"tiny", "2×2 boards with any moves", tiny, 160},
    {"wins", "built wins with up to two wrong moves", wins, 140},
    {"near-misses", "losses with one pair left, or by wrong moves that look like matches",
     near_misses, 140},
    {"wrong-moves", "each kind of wrong move at each point, in games that it decides", wrong_moves,
     170},
    {"after-ending", "matches and wrong moves after a win or a loss", after_ending, 120},
    {"sequences", "a few games, in every order of endings and sizes", sequences, 110},
    {"alphabet", "all 52 letters, one letter alone, and both cases of a letter", alphabet, 40},
    {"patterns", "pairs side by side, mirrored, opposite or a fixed distance apart", patterns, 35},
    {"every-size", "a win or a near miss for each N", every_size, 25},
    {"two-digits", "boards from 10×10 up", two_digits, 20},
    {"long", "up to 250 moves in a game", long_lists, 14},
    {"many-games", "up to 20 games: all won, all lost or mixed", many_games, 20},
    {"largest", "20 games on boards up to 20×20", largest, 1},
    {"uniform", "random sizes and boards, and random moves until each game ends", uniform, 5},
}};

constexpr int kTotalWeight = [] {
  int total = 0;
  for (const InputShape& shape : kShapes) total += shape.weight;
  return total;
}();

}  // namespace

std::span<const InputShape> input_shapes() {
  return kShapes;
}

const InputShape& shape_named(std::string_view name) {
  std::string names;
  for (const InputShape& shape : kShapes) {
    if (shape.name == name) return shape;
    names += fmt::format("{}{}", names.empty() ? "" : ", ", shape.name);
  }
  throw UsageError(fmt::format("link has no shape '{}'; its shapes are {}", name, names));
}

Games make_mixed(Choices& choices) {
  const InputShape* shape = kShapes.data();
  for (int ticket = choices.between(0, kTotalWeight - 1); ticket >= shape->weight; ++shape) {
    ticket -= shape->weight;
  }
  return shape->make(choices);
}

}  // namespace banrye::link
