// A stateful model of `link`. Each command sets out to make one kind of move, so it knows what both
// engines must answer without asking either.

#include <rapidcheck/state.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "games/link/read.hpp"
#include "optimized/link/engine.hpp"
#include "properties/support.hpp"
#include "reference/link/engine.hpp"

namespace banrye::link {
namespace {

struct Model {
  explicit Model(const Board& board) : side(board.side) {
    for (Position at{1, 1}; at.row <= side; ++at.row) {
      for (at.column = 1; at.column <= side; ++at.column) standing[at] = board.at(at);
    }
  }

  Ending ending() const {
    if (standing.empty()) return Ending::won;
    return lives == 0 ? Ending::lost : Ending::unfinished;
  }
  bool inside(Move move) const {
    return std::max({move.first.row, move.first.column, move.second.row, move.second.column}) <=
           side;
  }
  // Two cells of the board, of which `count` are not cleared.
  bool two_cells(Move move, unsigned count) const {
    return inside(move) && move.first != move.second &&
           standing.count(move.first) + standing.count(move.second) == count;
  }
  bool alike(Move move) const { return standing.at(move.first) == standing.at(move.second); }

  int side;
  std::map<Position, char> standing;
  int lives = kWrongMovesToLose;
};

struct Engines {
  reference::Table reference;
  optimized::Table optimized;
  properties::Sightings* seen;
};

struct Intent {
  const char* name;
  MoveKind kind;
  bool (*fits)(const Model& model, Move move);
};

constexpr Intent kMatch{"match", MoveKind::match, [](const Model& model, Move move) {
                          return model.two_cells(move, 2) && model.alike(move);
                        }};
constexpr Intent kPlayOn{"play on", MoveKind::after_ending,
                         [](const Model& /*model*/, Move /*move*/) { return true; }};
constexpr std::array<Intent, 5> kMistakes{{
    {"leave the board", MoveKind::off_board,
     [](const Model& model, Move move) { return !model.inside(move); }},
    {"name one cell twice", MoveKind::same_cell,
     [](const Model& model, Move move) { return model.inside(move) && move.first == move.second; }},
    {"pick two cleared cells", MoveKind::both_cleared,
     [](const Model& model, Move move) { return model.two_cells(move, 0); }},
    {"pick one cleared cell", MoveKind::one_cleared,
     [](const Model& model, Move move) { return model.two_cells(move, 1); }},
    {"pick different symbols", MoveKind::different_symbols,
     [](const Model& model, Move move) { return model.two_cells(move, 2) && !model.alike(move); }},
}};

class Play final : public rc::state::Command<Model, Engines> {
 public:
  // Looks for a move that fits; if it finds none, the precondition discards the command.
  explicit Play(const Model& model) {
    SeededChoices choices = properties::pick_choices();
    if (model.ending() == Ending::unfinished) {
      intent_ = choices.one_in(3) ? &choices.pick(kMistakes) : &kMatch;
    }
    const auto coordinate = [&] { return std::uint8_t(choices.between(1, model.side + 1)); };
    for (int tries = 0; tries < 300; ++tries) {
      move_ = {{coordinate(), coordinate()}, {coordinate(), coordinate()}};
      if (intent_->fits(model, move_)) break;
    }
  }

  void checkPreconditions(const Model& model) const override {
    RC_PRE((intent_ == &kPlayOn) == (model.ending() != Ending::unfinished));
    RC_PRE(intent_->fits(model, move_));
  }

  void apply(Model& model) const override {
    if (intent_ == &kMatch) {
      model.standing.erase(move_.first);
      model.standing.erase(move_.second);
    } else if (intent_ != &kPlayOn) {
      --model.lives;
    }
  }

  void run(const Model& before, Engines& engines) const override {
    const Model after = nextState(before);
    expect_to_follow(engines.reference, after);
    expect_to_follow(engines.optimized, after);
    for (const Intent& mistake : kMistakes) engines.seen->note(mistake.name, intent_ == &mistake);
    engines.seen->note("play on after a win", before.ending() == Ending::won);
    engines.seen->note("play on after a loss", before.ending() == Ending::lost);
  }

  void show(std::ostream& out) const override {
    out << intent_->name << ": " << +move_.first.row << ' ' << +move_.first.column << ' '
        << +move_.second.row << ' ' << +move_.second.column;
  }

 private:
  template <class Table>
  void expect_to_follow(Table& table, const Model& after) const {
    RC_ASSERT(table.play(move_) == intent_->kind);
    RC_ASSERT(table.ending() == after.ending());
    RC_ASSERT(table.wrong_moves() == kWrongMovesToLose - after.lives);
    Board board{after.side, std::string(after.side * after.side, kCleared)};
    for (const auto& [at, symbol] : after.standing) board.at(at) = symbol;
    RC_ASSERT(table.board().symbols == board.symbols);
  }

  const Intent* intent_ = &kPlayOn;
  Move move_;
};

TEST(LinkModel, BothEnginesFollowItThroughAnySequenceOfMoves) {
  properties::Sightings seen;
  properties::expect_law(properties::link_problem(), 200, [&](const std::string& input) {
    // The smallest board, because only there can a sequence of this length win.
    const std::vector<Game> games = parse(input).value();
    const Board& board = std::min_element(games.begin(), games.end(), [](auto& a, auto& b) {
                           return a.board.side < b.board.side;
                         })->board;
    Engines engines{reference::Table(board), optimized::Table(board), &seen};
    rc::state::check(Model(board), engines, rc::state::gen::execOneOfWithArgs<Play>());
  });
  seen.expect_each_at_least(5);
}

}  // namespace
}  // namespace banrye::link
