#pragma once

#include <cctype>

#include "reference/link/faults/program.hpp"

// Mistakes in reading the input and in printing the count.
namespace banrye::link::mistakes {

struct StopsReading : Program {
  bool reads_on() const override { return ending_ == Ending::unfinished; }
};

struct CaseFolding : Program {
  char read_symbol() override { return static_cast<char>(std::toupper(read_character())); }
};

struct SwappedCoordinates : Program {
  Move read_move() override {
    const auto [first, second] = Program::read_move();
    return {{first.column, first.row}, {second.column, second.row}};
  }
};

struct RowsThenColumns : Program {
  Move read_move() override {
    const auto [first, second] = Program::read_move();
    return {{first.row, second.row}, {first.column, second.column}};
  }
};

struct OneDigitCoordinates : Program {
  int read_coordinate() override { return read_character() - '0'; }
};

struct BoardTooSmall : Program {
  void read_board() override {
    Program::read_board();
    if (side_ == kMaxSide) throw Crash{};
  }
};

struct MoveListTooShort : Program {
  int read_move_count() override {
    const int moves = read_number();
    if (moves > kMaxSide * kMaxSide / 2) throw Crash{};
    return moves;
  }
};

struct CountLineMissing : Program {
  void print_wins() override {}
};

struct CountAfterEachGame : Program {
  void print_wins() override {}
  void end_game() override {
    Program::end_game();
    Program::print_wins();
  }
};

struct LossesCounted : Program {
  void end_game() override {
    Program::end_game();
    wins_ += ending_ == Ending::lost ? 1 : 0;
  }
};

}  // namespace banrye::link::mistakes
