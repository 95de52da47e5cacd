#include "games/puyo/print.hpp"

namespace banrye::puyo {

std::string print(const Field& field) {
  constexpr int kLine = kColumns + 1;
  std::string text(kRows * kLine, '\n');
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kColumns; ++column) {
      text[(kRows - 1 - row) * kLine + column] = letter(field.at(column, row));
    }
  }
  return text;
}

std::string print_answer(int steps) {
  return std::to_string(steps) + '\n';
}

}  // namespace banrye::puyo
