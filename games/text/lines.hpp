#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/text/notes.hpp"

namespace banrye::text {

// A character that a person would see.
struct Glyph {
  char32_t code = 0;  // the full-width form of an ASCII character counts as that character
  std::size_t column = 0;
  bool starts_word = false;
};

// Fit for any terminal: "'x'", "U+00E9", "the byte 0xE9".
std::string describe(Glyph glyph);

struct Line {
  // Far more than a line of data can hold; the rest of a longer line is dropped.
  static constexpr std::size_t kMaxGlyphs = 256;

  std::size_t number = 0;
  std::vector<Glyph> glyphs;  // never empty

  Place place(std::size_t glyph = 0) const { return {number, glyphs[glyph].column}; }
  Place end() const { return {number, glyphs.back().column + 1}; }
  std::size_t words() const;
};

// The most lines above the data that a reader takes for a title.
inline constexpr std::size_t kMaxTitleLines = 5;

// Walks through the lines of a file that are not blank, however it was saved or pasted, and keeps
// account of the tidying that this takes. `bytes` must outlive it.
class Lines {
 public:
  explicit Lines(std::string_view bytes);
  Lines(const Lines&) = delete;
  Lines& operator=(const Lines&) = delete;

  // False at the end of the file.
  bool next(Line& line);
  // The next `count` lines, or as many as there are, without moving on.
  std::vector<Line> peek(std::size_t count);
  void skip_title(std::size_t lines);

  // The decoded text ahead, for a reader that can take canonical lines faster than next().
  std::string_view rest() const { return rest_; }
  void skip_canonical(std::size_t bytes, std::size_t lines);
  // The start of the line ahead.
  Place place() const { return {lines_behind_ + 1, 1}; }

  Tidying& tidying() { return tidying_; }

 private:
  void split(std::string_view text, std::vector<Glyph>& glyphs);

  std::string decoded_;
  std::string_view rest_;
  std::size_t lines_behind_ = 0;
  Tidying tidying_;
};

// Ends a reading as invalid; read_lines() catches it.
[[noreturn]] inline void refuse(Place place, std::string cause) {
  throw Remark{place, std::move(cause)};
}

// Calls `read(lines, notes)` and completes the notes with its refusal and the tidying.
template <class Read>
Notes read_lines(std::string_view bytes, const Read& read) {
  Lines lines(bytes);
  Notes notes;
  try {
    read(lines, notes);
  } catch (const Remark& refusal) {
    notes.invalid = refusal;
  }
  notes.tidying = std::move(lines.tidying());
  return notes;
}

// "1 row", "3 rows"
std::string counted(std::size_t count, std::string_view noun);

}  // namespace banrye::text
