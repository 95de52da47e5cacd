#include "games/link/read.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "games/link/scan.hpp"
#include "games/text/lines.hpp"

namespace banrye::link {
namespace {

using std::to_string;
using text::counted;
using text::Glyph;
using text::Line;
using text::refuse;

constexpr std::size_t kMostDigits = 18;

bool is_digit(Glyph glyph) {
  return glyph.code >= '0' && glyph.code <= '9';
}

// True for "2", and also for "-2", "2.0" and "2 4": those are refused, not skipped as a title.
bool resembles_number(const Line& line) {
  const auto is_numeric = [](Glyph glyph) {
    return is_digit(glyph) || std::u32string_view(U"+-.,;").find(glyph.code) != std::string::npos;
  };
  return std::any_of(line.glyphs.begin(), line.glyphs.end(), is_digit) &&
         std::all_of(line.glyphs.begin(), line.glyphs.end(), is_numeric);
}

// Whether the two lines are a board's size and its first row, rather than T and a size.
bool opens_board(const Line& first, const Line& second) {
  std::u32string spelled;
  for (const Glyph glyph : first.glyphs) spelled += glyph.code;
  const std::string length = to_string(second.glyphs.size());
  return std::equal(spelled.begin(), spelled.end(), length.begin(), length.end()) &&
         is_side(second.glyphs.size()) && !(resembles_number(second) && second.words() == 1);
}

// Reads a file line by line, and says where it goes wrong.
class Reader {
 public:
  Reader(text::Lines& lines, text::Notes& notes) : lines_(lines), notes_(notes) {}

  void read_all(const OnGame& on_game) {
    const std::size_t games = read_game_count();
    for (game_number_ = 1; game_number_ <= games; ++game_number_) {
      if (!take_canonical_game()) read_game(games);
      on_game(game_, places_);
    }
    if (lines_.next(line_)) {
      refuse(line_.place(), "trailing data after the last move: T is " + to_string(games) +
                                ", and the last game's M is " + to_string(game_.moves.size()));
    }
  }

 private:
  std::size_t read_game_count() {
    std::string_view rest = lines_.rest();
    if (!scan_count(rest)) skip_title();
    expect_line([] { return "the input is empty; expected the number of games T"; });
    const std::size_t games = read_count("the number of games T", kMaxGamesInFile);
    if (games == 0) refuse(line_.place(), "T is 0; there must be at least one game");
    return games;
  }

  void skip_title() {
    const std::vector<Line> ahead = lines_.peek(text::kMaxTitleLines + 2);
    const auto number = std::find_if(ahead.begin(), ahead.end(), resembles_number);
    std::size_t title = number - ahead.begin();
    if (number == ahead.end() || title > text::kMaxTitleLines) return;
    // With a board right under it, the last of these lines stands where T belongs.
    if (title > 0 && number + 1 != ahead.end() && opens_board(number[0], number[1])) --title;
    lines_.skip_title(title);
  }

  bool take_canonical_game() {
    std::string_view rest = lines_.rest();
    const Scanned scanned = scan_game(rest, game_);
    // The first off-board move needs its place, which only the slow path knows.
    if (scanned == Scanned::nothing ||
        (scanned == Scanned::game_off_board && !notes_.unspecified)) {
      return false;
    }
    const std::size_t board_lines = 1 + game_.board.side;
    places_ = {lines_.place(), {lines_.place().line + board_lines, 1}};
    lines_.skip_canonical(lines_.rest().size() - rest.size(), board_lines + 1 + game_.moves.size());
    return true;
  }

  void read_game(std::size_t games) {
    expect_line([&] { return ends_after(game_number_ - 1, games, "game"); });
    places_.side = line_.place();
    read_board();
    expect_line([&] { return "the input ends before the number of moves M" + of_game(); });
    places_.move_count = line_.place();
    const std::size_t moves = read_count("the number of moves M" + of_game(), kMaxMovesInGame);
    game_.moves.clear();
    while (game_.moves.size() < moves) {
      expect_line([&] { return ends_after(game_.moves.size(), moves, "move") + of_game(); });
      read_move(moves);
    }
  }

  void read_board() {
    const std::uint64_t side = read_lone_number("the board size N" + of_game());
    if (!is_side(side)) {
      refuse(line_.place(), "N is " + to_string(side) +
                                (side % 2 == 1 ? ", which is odd" : ", which is out of range") +
                                "; it must be even, from 2 to 20");
    }
    Board& board = game_.board;
    board = {static_cast<int>(side), {}};
    cell_places_.clear();
    for (std::size_t row = 0; row < side; ++row) {
      expect_line([&] { return ends_after(row, side, "row") + of_game(); });
      read_row(row + 1);
    }
    if (const std::optional<std::size_t> cell = find_unpaired(board)) {
      const char symbol = board.symbols[*cell];
      refuse(cell_places_[*cell],
             std::string("unpaired symbol: '") + symbol + "' occurs " +
                 counted(std::count(board.symbols.begin(), board.symbols.end(), symbol), "time") +
                 " on the board" + of_game());
    }
  }

  void read_row(std::size_t row) {
    const std::size_t side = game_.board.side;
    const std::size_t length = line_.glyphs.size();
    for (std::size_t i = 0; i < std::min(length, side); ++i) {
      const Glyph glyph = line_.glyphs[i];
      if (glyph.code == kCleared) {
        refuse(line_.place(i), "'*' marks a cleared cell, and no board starts with one");
      }
      if (!is_symbol(glyph.code)) {
        refuse(line_.place(i), "a symbol is one printable ASCII character, not " + describe(glyph));
      }
      game_.board.symbols += static_cast<char>(glyph.code);
      cell_places_.push_back(line_.place(i));
    }
    if (length != side) {
      refuse(length < side ? line_.end() : line_.place(side),
             "row " + to_string(row) + of_game() + " has " +
                 (length < side ? counted(length, "symbol") : "too many symbols") + ", but N is " +
                 to_string(side));
    }
    if (line_.words() < side) text::note(lines_.tidying(), "rows without spaces");
  }

  void read_move(std::size_t moves) {
    const auto name = [&] {
      return "move " + to_string(game_.moves.size() + 1) + " of " + to_string(moves) +
             of_game(" in");
    };
    std::array<std::uint8_t, 4> values{};
    std::size_t glyph = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (glyph == line_.glyphs.size()) {
        refuse(line_.end(), name() + " has " + counted(i, "number") + ", not 4");
      }
      const text::Place place = line_.place(glyph);
      const std::uint64_t value = read_number(glyph, [&] { return "a coordinate of " + name(); });
      if (line_.words() == values.size()) check_coordinate(value, place);
      values[i] = value;
    }
    if (glyph < line_.glyphs.size())
      refuse(line_.place(glyph), name() + " has more than 4 numbers");
    game_.moves.push_back({{values[0], values[1]}, {values[2], values[3]}});
  }

  void check_coordinate(std::uint64_t value, text::Place place) {
    if (value < 1 || value > kMaxSide) {
      refuse(place, "coordinate " + to_string(value) + " is out of range; it must be from 1 to 20");
    }
    if (static_cast<int>(value) > game_.board.side && !notes_.unspecified) {
      notes_.unspecified = {place, "coordinate " + to_string(value) + " is off the board" +
                                       of_game() + ", whose N is " + to_string(game_.board.side)};
    }
  }

  std::size_t read_count(const std::string& name, std::size_t limit) {
    const std::uint64_t count = read_lone_number(name);
    if (count > limit) {
      refuse(line_.place(), name + " is " + to_string(count) + ", past the limit of " +
                                to_string(limit) + ", which no file of 128 MiB could reach");
    }
    return count;
  }

  std::uint64_t read_lone_number(const std::string& name) {
    std::size_t glyph = 0;
    const std::uint64_t number = read_number(glyph, [&] { return name; });
    if (glyph < line_.glyphs.size()) {
      refuse(line_.place(glyph), "expected " + name + " alone on its line");
    }
    return number;
  }

  // Reads the word that starts at `glyph`, and moves `glyph` past it.
  template <class Name>
  std::uint64_t read_number(std::size_t& glyph, const Name& name) {
    const std::size_t first = glyph;
    std::uint64_t number = 0;
    do {
      if (!is_digit(line_.glyphs[glyph])) {
        refuse(line_.place(glyph),
               "expected " + name() + ", found " + describe(line_.glyphs[glyph]));
      }
      if (glyph - first == kMostDigits)
        refuse(line_.place(first), name() + " is far past the limit");
      number = number * 10 + (line_.glyphs[glyph].code - '0');
    } while (++glyph < line_.glyphs.size() && !line_.glyphs[glyph].starts_word);
    if (glyph - first > 1 && line_.glyphs[first].code == '0') {
      text::note(lines_.tidying(), "leading zeros");
    }
    return number;
  }

  template <class Cause>
  void expect_line(const Cause& cause) {
    const text::Place end = lines_.place();
    if (!lines_.next(line_)) refuse(end, cause());
  }

  static std::string ends_after(std::size_t found, std::size_t announced, std::string_view noun) {
    return "the input ends after " + to_string(found) + " of the " + counted(announced, noun);
  }

  std::string of_game(const char* preposition = " of") const {
    return preposition + (" game " + to_string(game_number_));
  }

  text::Lines& lines_;
  text::Notes& notes_;
  Line line_;
  std::size_t game_number_ = 0;
  Game game_;
  GamePlaces places_;
  std::vector<text::Place> cell_places_;
};

}  // namespace

std::optional<std::vector<Game>> parse(std::string_view text) {
  const std::optional<std::size_t> count = scan_count(text);
  if (!count || *count == 0) return std::nullopt;
  std::vector<Game> games;
  while (games.size() < *count) {
    if (scan_game(text, games.emplace_back()) == Scanned::nothing) return std::nullopt;
  }
  if (!text.empty()) return std::nullopt;
  return games;
}

text::Notes read_each(std::string_view bytes, const OnGame& on_game) {
  return text::read_lines(bytes, [&](text::Lines& lines, text::Notes& notes) {
    Reader(lines, notes).read_all(on_game);
  });
}

ReadGames read(std::string_view bytes) {
  ReadGames result;
  result.notes =
      read_each(bytes, [&](const Game& game, const GamePlaces&) { result.games.push_back(game); });
  return result;
}

}  // namespace banrye::link
