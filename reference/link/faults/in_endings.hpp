#pragma once

#include <cstdint>

#include "reference/link/faults/program.hpp"

// Mistakes in when a game ends, and in what the next game starts from.
namespace banrye::link::mistakes {

// Plays every move, and hears of each ending at the move that reaches it.
struct PlaysOn : Program {
  virtual void reach(Ending ending) = 0;
  void take(Move move) override {
    const bool had_won = has_won();
    const bool had_lost = has_lost();
    play(move);
    if (has_won() && !had_won) reach(Ending::won);
    if (has_lost() && !had_lost) reach(Ending::lost);
  }
};

struct DoubleEnding : PlaysOn {
  void reach(Ending ending) override { announce(ending_ = ending); }
  void end_game() override {}
};

struct LaterEndingWins : PlaysOn {
  void reach(Ending ending) override { ending_ = ending; }
};

template <Ending kStronger>
struct EndingOutranks : PlaysOn {
  void reach(Ending ending) override {
    if (ending_ != kStronger) ending_ = ending;
  }
};

struct EndingRepeats : Program {
  void take(Move move) override {
    Program::take(move);
    announce(ending_);
  }
  void end_game() override {}
};

struct WinNoticedLate : Program {
  void take(Move move) override {
    if (ending_ == Ending::unfinished && has_won()) ending_ = Ending::won;
    if (ending_ != Ending::unfinished) return;
    play(move);
    if (has_lost()) ending_ = Ending::lost;
  }
};

template <int kLimit>
struct LostAt : Program {
  bool has_lost() const override { return wrong_moves_ >= kLimit; }
};

struct OnlyConsecutiveWrong : Program {
  void clear(Move move) override {
    Program::clear(move);
    wrong_moves_ = 0;
  }
};

struct LastRowUnchecked : Program {
  bool has_won() override { return all_cleared(side_ - 1, side_); }
};

struct ByteCounter : Program {
  bool has_won() override { return static_cast<std::uint8_t>(cleared_) == side_ * side_; }
};

struct StaleBoard : Program {
  bool has_won() override { return all_cleared(kMaxSide, kMaxSide); }
};

struct WrongMovesCarryOver : Program {
  void start_game() override {
    const int kept = wrong_moves_;
    Program::start_game();
    wrong_moves_ = kept;
  }
};

struct ClearedCountCarriesOver : Program {
  void start_game() override {
    const int kept = cleared_;
    Program::start_game();
    cleared_ = kept;
  }
};

struct WinsReset : Program {
  void start_game() override {
    Program::start_game();
    wins_ = 0;
  }
};

}  // namespace banrye::link::mistakes
