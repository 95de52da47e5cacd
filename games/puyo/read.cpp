#include "games/puyo/read.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "games/text/lines.hpp"

namespace banrye::puyo {
namespace {

using text::counted;
using text::Glyph;
using text::Line;
using text::refuse;

constexpr std::uint8_t kNoCell = 0x80;
constexpr char32_t kEllipsis = 0x2026;  // what a word processor makes of three dots

constexpr auto kCellOfLetter = [] {
  std::array<std::uint8_t, 256> cells{};
  cells.fill(kNoCell);
  for (std::uint8_t cell = 0; cell <= kColours; ++cell) cells[letter(Cell{cell})] = cell;
  return cells;
}();

bool is_lower_case(char32_t code) {
  return code >= 'a' && code <= 'z';
}

std::optional<Cell> cell_of(char32_t code) {
  if (is_lower_case(code)) code -= 'a' - 'A';
  if (code >= kCellOfLetter.size() || kCellOfLetter[code] == kNoCell) return std::nullopt;
  return Cell{kCellOfLetter[code]};
}

// Generous, so that a damaged row is refused rather than skipped as a title.
bool resembles_row(const Line& line) {
  const std::size_t cells = std::count_if(line.glyphs.begin(), line.glyphs.end(), [](Glyph glyph) {
    return cell_of(glyph.code) || glyph.code == kEllipsis;
  });
  const std::size_t length = line.glyphs.size();
  return 2 * cells > length || (2 * cells == length && length == kColumns);
}

// Lines are a title only if a whole field follows them.
void skip_title(text::Lines& lines) {
  const std::vector<Line> ahead = lines.peek(text::kMaxTitleLines + kRows);
  const std::size_t title = std::find_if(ahead.begin(), ahead.end(), resembles_row) - ahead.begin();
  if (title == 0 || title == ahead.size() || title > text::kMaxTitleLines) return;
  const std::size_t rows = ahead.size() - title;
  if (rows < kRows) {
    refuse(ahead[title - 1].place(),
           "this line is not a row of 6 cells from \".RGBPY\"; if it is a title, the field under "
           "it has " +
               counted(rows, "row") + ", not 12");
  }
  lines.skip_title(title);
}

void expand_ellipses(Line& line, text::Tidying& tidying) {
  for (auto glyph = line.glyphs.begin(); glyph != line.glyphs.end(); ++glyph) {
    if (glyph->code != kEllipsis) continue;
    text::note(tidying, "ellipses for dots");
    glyph->code = '.';
    glyph = line.glyphs.insert(glyph + 1, 2, Glyph{'.', glyph->column, false});
  }
}

void read_row(const Line& line, int row, Field& field, text::Tidying& tidying) {
  const std::size_t length = line.glyphs.size();
  for (int column = 0; column < std::min<int>(static_cast<int>(length), kColumns); ++column) {
    const Glyph glyph = line.glyphs[column];
    const std::optional<Cell> cell = cell_of(glyph.code);
    if (!cell) {
      refuse(line.place(column), "expected a cell from \".RGBPY\", found " + describe(glyph));
    }
    if (is_lower_case(glyph.code)) text::note(tidying, "lower-case colours");
    field.at(column, row) = *cell;
  }
  if (length < kColumns) refuse(line.end(), "the row has " + counted(length, "cell") + ", not 6");
  if (length > kColumns) refuse(line.place(kColumns), "the row has more than 6 cells");
  if (line.words() > 1) text::note(tidying, "spaces between cells");
}

Field read_field(text::Lines& lines) {
  skip_title(lines);
  Field field;
  std::array<Line, kRows> rows;
  for (int row = kRows - 1; row >= 0; --row) {
    const text::Place end = lines.place();
    if (!lines.next(rows[row])) {
      refuse(end, row == kRows - 1
                      ? "the input is empty; expected 12 rows of 6 cells"
                      : "the field has " + counted(kRows - 1 - row, "row") + ", not 12");
    }
    expand_ellipses(rows[row], lines.tidying());
    read_row(rows[row], row, field, lines.tidying());
  }
  if (Line extra; lines.next(extra)) {
    refuse(extra.place(), resembles_row(extra) ? "the field has more than 12 rows"
                                               : "trailing data after the 12 rows of the field");
  }
  for (int row = kRows - 1; row > 0; --row) {
    for (int column = 0; column < kColumns; ++column) {
      if (field.at(column, row) != Cell::empty && field.at(column, row - 1) == Cell::empty) {
        refuse(rows[row].place(column), std::string("floating puyo: the cell under this ") +
                                            letter(field.at(column, row)) + " is empty");
      }
    }
  }
  return field;
}

}  // namespace

std::optional<Field> parse(std::string_view text) {
  constexpr int kLineLength = kColumns + 1;
  if (text.size() != kRows * kLineLength) return std::nullopt;
  Field field;
  unsigned flaws = 0;
  unsigned filled_above = 0;
  for (int row = kRows - 1; row >= 0; --row, text.remove_prefix(kLineLength)) {
    unsigned filled = 0;
    for (int column = 0; column < kColumns; ++column) {
      const std::uint8_t cell = kCellOfLetter[static_cast<unsigned char>(text[column])];
      field.at(column, row) = Cell{cell};
      flaws |= cell & kNoCell;
      filled |= static_cast<unsigned>(cell != 0) << column;
    }
    flaws |= (filled_above & ~filled) | static_cast<unsigned>(text[kColumns] != '\n');
    filled_above = filled;
  }
  return flaws == 0 ? std::optional(field) : std::nullopt;
}

ReadField read(std::string_view bytes) {
  if (const std::optional<Field> field = parse(bytes)) return {*field, {}};
  ReadField result;
  result.notes = text::read_lines(
      bytes, [&](text::Lines& lines, text::Notes&) { result.field = read_field(lines); });
  return result;
}

}  // namespace banrye::puyo
