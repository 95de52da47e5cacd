#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "games/link/game.hpp"
#include "reference/fault.hpp"
#include "reference/link/faults.hpp"

namespace banrye::link::mistakes {

// A right solution, built as contestants build theirs: it reads token by token, counts cleared
// cells and keeps its variables from game to game. Each known fault overrides one part of it.
class Program {
 public:
  virtual ~Program() = default;

  struct Options {
    Ending unfinished_as = Ending::unfinished;
    std::vector<Moment>* moments = nullptr;  // added to, if given
  };

  // Call once.
  faults::Outcome run(std::string_view input, Options options);

 protected:
  // Thrown where the real program would go out of bounds.
  struct Crash {};

  virtual void read_board();
  virtual char read_symbol() { return read_character(); }
  virtual int read_move_count() { return read_number(); }
  virtual int read_coordinate() { return read_number(); }
  virtual Move read_move();
  virtual bool reads_on() const { return true; }

  virtual void start_game();
  // A move as it is read, whether or not the game has ended.
  virtual void take(Move move);
  virtual void play(Move move);
  virtual bool matches(Move move);
  virtual void clear(Move move);
  virtual void count_wrong(Move /*move*/) { ++wrong_moves_; }
  virtual bool has_won() { return cleared_ >= side_ * side_; }
  virtual bool has_lost() const { return wrong_moves_ >= kWrongMovesToLose; }

  virtual void end_game() { announce(ending_); }
  virtual void print_wins() { output_ += std::to_string(wins_) + '\n'; }

  // As `cin >> x`: once a read has failed, all fail and give 0.
  char read_character();
  int read_number();
  char& at(Position position);
  bool same_symbol(Move move) { return at(move.first) == at(move.second); }
  bool is_cleared(Position position) { return at(position) == kCleared; }
  bool all_cleared(int rows, int columns) const;
  void update_ending();
  void announce(Ending ending);

  std::array<std::array<char, kMaxSide>, kMaxSide> cells_{};
  int side_ = 0;
  int cleared_ = 0;
  int wrong_moves_ = 0;
  int wins_ = 0;
  Ending ending_ = Ending::unfinished;
  std::string output_;

 private:
  void play_game(std::size_t game, Options options);
  Board board() const;
  bool skip_spaces();

  std::string_view input_;
};

}  // namespace banrye::link::mistakes
