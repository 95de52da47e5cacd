#pragma once

#include <algorithm>

#include "reference/link/faults/program.hpp"

// Mistakes in judging a move and in carrying it out.
namespace banrye::link::mistakes {

struct SameCell : Program {
  bool matches(Move move) override { return same_symbol(move) && !is_cleared(move.first); }
};

struct SameCellClearsIt : SameCell {
  bool has_won() override { return all_cleared(side_, side_); }
};

struct SameCellIgnored : Program {
  void count_wrong(Move move) override { wrong_moves_ += move.first == move.second ? 0 : 1; }
};

struct StarRematch : Program {
  bool matches(Move move) override { return move.first != move.second && same_symbol(move); }
};

struct StarsNotWrong : StarRematch {
  bool has_won() override { return all_cleared(side_, side_); }
};

struct OnlySymbolsCompared : Program {
  bool matches(Move move) override { return same_symbol(move); }
};

struct OnlySymbolsComparedOnBoard : OnlySymbolsCompared {
  bool has_won() override { return all_cleared(side_, side_); }
};

struct ClearedCellIgnored : Program {
  void count_wrong(Move move) override {
    wrong_moves_ += is_cleared(move.first) || is_cleared(move.second) ? 0 : 1;
  }
};

struct SameRowOrColumn : Program {
  bool matches(Move move) override {
    return move.first.row != move.second.row && move.first.column != move.second.column &&
           Program::matches(move);
  }
};

struct DecimalCellKey : Program {
  static int key(Position position) { return position.row * 10 + position.column; }
  bool matches(Move move) override {
    return key(move.first) != key(move.second) && Program::matches(move);
  }
};

struct LetterAsMark : Program {
  bool matches(Move move) override { return at(move.first) != 'X' && Program::matches(move); }
};

struct CellsNeverMarked : Program {
  void clear(Move /*move*/) override { cleared_ += 2; }
};

struct SecondCellNotMarked : Program {
  void clear(Move move) override {
    at(move.first) = kCleared;
    cleared_ += 2;
  }
};

struct WholeSymbolCleared : Program {
  void clear(Move move) override {
    const char symbol = at(move.first);
    for (auto& row : cells_) std::replace(row.begin(), row.end(), symbol, kCleared);
  }
  bool has_won() override { return all_cleared(side_, side_); }
};

struct WrongMoveClears : Program {
  void count_wrong(Move move) override {
    at(move.first) = at(move.second) = kCleared;
    ++wrong_moves_;
  }
};

}  // namespace banrye::link::mistakes
