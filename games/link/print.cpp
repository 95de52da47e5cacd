#include "games/link/print.hpp"

#include <algorithm>
#include <charconv>

namespace banrye::link {
namespace {

constexpr std::size_t kMostCountLength = 20;

// Enough for the game's text, whatever its coordinates are.
std::size_t room_for(const Game& game) {
  return sizeof "20" + 2 * game.board.symbols.size() + kMostCountLength + 1 +
         game.moves.size() * sizeof "20 20 20 20";
}

// Without a branch: a one-digit value overwrites its own tens.
char* write_coordinate(char* out, int value, char separator) {
  *out = static_cast<char>('0' + value / 10);
  out += value >= 10 ? 1 : 0;
  *out++ = static_cast<char>('0' + value % 10);
  *out++ = separator;
  return out;
}

}  // namespace

void append_game(std::string& text, const Game& game) {
  const std::size_t start = text.size();
  text.resize(start + room_for(game));
  const int side = game.board.side;
  char* out = write_coordinate(&text[start], side, '\n');
  const char* symbol = game.board.symbols.data();
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      *out++ = *symbol++;
      *out++ = ' ';
    }
    out[-1] = '\n';
  }
  out = std::to_chars(out, out + kMostCountLength, game.moves.size()).ptr;
  *out++ = '\n';
  for (const Move move : game.moves) {
    out = write_coordinate(out, move.first.row, ' ');
    out = write_coordinate(out, move.first.column, ' ');
    out = write_coordinate(out, move.second.row, ' ');
    out = write_coordinate(out, move.second.column, '\n');
  }
  text.resize(out - text.data());
}

std::string print(std::span<const Game> games) {
  std::string text = std::to_string(games.size()) + '\n';
  std::size_t room = text.size();
  for (const Game& game : games) room += room_for(game);
  text.reserve(room);
  for (const Game& game : games) append_game(text, game);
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
