#include "games/link/print.hpp"

#include <algorithm>

namespace banrye::link {
namespace {

void append_coordinate(std::string& text, int value, char separator) {
  if (value >= 10) text += static_cast<char>('0' + value / 10);
  text += static_cast<char>('0' + value % 10);
  text += separator;
}

}  // namespace

std::string print(std::span<const Game> games) {
  std::string text = std::to_string(games.size()) + '\n';
  for (const Game& game : games) {
    append_coordinate(text, game.board.side, '\n');
    int written = 0;
    for (const char symbol : game.board.symbols) {
      text += symbol;
      text += ++written % game.board.side == 0 ? '\n' : ' ';
    }
    text += std::to_string(game.moves.size()) + '\n';
    for (const Move& move : game.moves) {
      append_coordinate(text, move.first.row, ' ');
      append_coordinate(text, move.first.column, ' ');
      append_coordinate(text, move.second.row, ' ');
      append_coordinate(text, move.second.column, '\n');
    }
  }
  return text;
}

std::string print_answer(std::span<const Ending> endings) {
  std::string text;
  for (const Ending ending : endings) {
    if (ending == Ending::won) text += "Congratulations\n";
    if (ending == Ending::lost) text += "Game Over\n";
  }
  return text + std::to_string(std::count(endings.begin(), endings.end(), Ending::won)) + '\n';
}

}  // namespace banrye::link
