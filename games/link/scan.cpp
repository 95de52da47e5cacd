#include "games/link/scan.hpp"

#include <algorithm>
#include <array>

namespace banrye::link {
namespace {

constexpr std::size_t kShortestMove = sizeof "1 1 1 1";
constexpr std::size_t kLongestMove = sizeof "20 20 20 20";
constexpr std::size_t kMostCountDigits = 8;

// Reads moves without a branch on their content: whether a coordinate has one digit or two is
// as good as random, and a mispredicted branch costs more than the rest of the move.
class MoveScanner {
 public:
  // Reads up to kLongestMove bytes, and returns how many belong to the move.
  std::size_t scan(const char* text, Move& move) {
    const char* at = text;
    const Position first = {coordinate(at, ' '), coordinate(at, ' ')};
    const Position second = {coordinate(at, ' '), coordinate(at, '\n')};
    move = {first, second};
    return at - text;
  }

  bool flawless() const { return flaws_ == 0 && highest_ <= kMaxSide; }
  int highest() const { return static_cast<int>(highest_); }

 private:
  std::uint8_t coordinate(const char*& at, char separator) {
    const unsigned first = static_cast<unsigned char>(at[0]) - unsigned{'0'};
    const unsigned second = static_cast<unsigned char>(at[1]) - unsigned{'0'};
    const unsigned two_digits = second < 10 ? 1 : 0;
    const unsigned value = first + (-two_digits & (9 * first + second));
    flaws_ |= static_cast<unsigned>(first - 1 > 8) | (at[1 + two_digits] ^ separator);
    highest_ = std::max(highest_, value);
    at += 2 + two_digits;
    return value;
  }

  unsigned flaws_ = 0;
  unsigned highest_ = 0;
};

bool scan_board(std::string_view& text, Board& board) {
  const std::optional<std::size_t> side = scan_count(text);
  if (!side || !is_side(*side) || text.size() < 2 * *side * *side) return false;
  board.side = static_cast<int>(*side);
  board.symbols.resize(*side * *side);
  char* const symbols = board.symbols.data();
  const char* const source = text.data();
  const std::size_t cells = board.symbols.size();
  // Counts, without a branch, so that the loop compiles to vector code.
  std::uint16_t good_symbols = 0;
  std::uint16_t spaces = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const unsigned char symbol = source[2 * cell];
    const char separator = source[2 * cell + 1];
    symbols[cell] = static_cast<char>(symbol);
    good_symbols += is_symbol(symbol) ? 1 : 0;
    spaces += separator == ' ' ? 1 : 0;
  }
  for (std::size_t row = 1; row <= *side; ++row) {
    if (source[2 * row * *side - 1] != '\n') return false;
  }
  text.remove_prefix(2 * cells);
  return good_symbols == cells && spaces == cells - *side && !find_unpaired(board);
}

}  // namespace

std::optional<std::size_t> find_unpaired(const Board& board) {
  std::array<std::uint8_t, 256> counts{};
  for (const unsigned char symbol : board.symbols) ++counts[symbol];
  std::uint8_t any = 0;
  for (const std::uint8_t count : counts) any |= count;
  if (any % 2 == 0) return std::nullopt;
  std::size_t cell = board.symbols.size() - 1;
  while (counts[static_cast<unsigned char>(board.symbols[cell])] % 2 == 0) --cell;
  return cell;
}

std::optional<std::size_t> scan_count(std::string_view& text) {
  std::size_t count = 0;
  std::size_t digits = 0;
  for (; digits < text.size() && text[digits] >= '0' && text[digits] <= '9'; ++digits) {
    if (digits == kMostCountDigits) return std::nullopt;
    count = count * 10 + (text[digits] - '0');
  }
  if (digits == 0 || digits == text.size() || text[digits] != '\n') return std::nullopt;
  if (digits > 1 && text.front() == '0') return std::nullopt;
  text.remove_prefix(digits + 1);
  return count;
}

Scanned scan_game(std::string_view& text, Game& game) {
  if (!scan_board(text, game.board)) return Scanned::nothing;
  const std::optional<std::size_t> count = scan_count(text);
  if (!count || *count > text.size() / kShortestMove) return Scanned::nothing;
  game.moves.resize(*count);
  MoveScanner scanner;
  std::string_view rest = text;
  std::array<char, kLongestMove> padded{};
  for (Move& move : game.moves) {
    const char* source = rest.data();
    if (rest.size() < kLongestMove) [[unlikely]] {
      padded = {};
      rest.copy(padded.data(), padded.size());
      source = padded.data();
    }
    rest.remove_prefix(std::min(scanner.scan(source, move), rest.size()));
  }
  text = rest;
  if (!scanner.flawless()) return Scanned::nothing;
  return scanner.highest() <= game.board.side ? Scanned::game_on_board : Scanned::game_off_board;
}

}  // namespace banrye::link
