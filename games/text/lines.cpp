#include "games/text/lines.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <tuple>
#include <utility>

#include "games/text/decode.hpp"

namespace banrye::text {
namespace {

// A byte that is not UTF-8 gets the code kStrayByte + its value, which no character has.
constexpr char32_t kStrayByte = 0x110000;
constexpr char32_t kFullWidthSpace = 0x3000;
constexpr char32_t kFullWidthOffset = 0xFF01 - '!';

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) {
    text.remove_prefix(1);
    return lead;
  }
  if (text.starts_with("\xA1\xA1")) {  // in CP949, GBK and EUC-JP alike
    text.remove_prefix(2);
    return kFullWidthSpace;
  }
  constexpr std::array<char32_t, 5> kLeastOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const std::size_t length = std::countl_one(lead);
  bool whole = length >= 2 && length <= 4 && length <= text.size();
  char32_t code = lead & (0x7F >> length);
  for (std::size_t i = 1; whole && i < length; ++i) {
    whole = (text[i] & 0xC0) == 0x80;
    code = code << 6 | (text[i] & 0x3F);
  }
  whole = whole && code >= kLeastOfLength[length] && code < kStrayByte;
  text.remove_prefix(whole ? length : 1);
  return whole ? code : kStrayByte + lead;
}

struct Blank {
  char32_t first;
  char32_t last;
  std::string_view tidying;
  bool separates = true;
};

constexpr std::string_view kNoBreak = "no-break spaces";
constexpr std::string_view kZeroWidth = "zero-width characters";
constexpr std::string_view kUnusual = "unusual spaces";
constexpr std::array<Blank, 15> kBlanks = {{
    {'\t', '\t', "tabs"},
    {'\v', '\f', kUnusual},
    {0x1A, 0x1A, "a Ctrl-Z"},
    {0xA0, 0xA0, kNoBreak},
    {0xAD, 0xAD, kZeroWidth, false},
    {0x2000, 0x200A, kUnusual},
    {0x200B, 0x200F, kZeroWidth, false},
    {0x202A, 0x202E, kZeroWidth, false},
    {0x202F, 0x202F, kNoBreak},
    {0x205F, 0x205F, kUnusual},
    {0x2060, 0x2069, kZeroWidth, false},
    {kFullWidthSpace, kFullWidthSpace, "full-width spaces"},
    {0x3164, 0x3164, kUnusual},  // the Hangul filler, which Korean pages use as a space
    {0xFEFF, 0xFEFF, kZeroWidth, false},
    {kStrayByte + 0xA0, kStrayByte + 0xA0, kNoBreak},  // in Latin-1
}};

const Blank* find_blank(char32_t code) {
  if (code >= ' ' && code <= '~') return nullptr;
  const auto* blank = std::find_if(kBlanks.begin(), kBlanks.end(), [&](const Blank& range) {
    return range.first <= code && code <= range.last;
  });
  return blank == kBlanks.end() ? nullptr : blank;
}

}  // namespace

std::string describe(Glyph glyph) {
  if (glyph.code > ' ' && glyph.code <= '~') return {'\'', static_cast<char>(glyph.code), '\''};
  std::array<char, 24> name{};
  const bool stray = glyph.code >= kStrayByte;
  std::snprintf(name.data(), name.size(), stray ? "the byte 0x%02X" : "U+%04X",
                static_cast<unsigned>(stray ? glyph.code - kStrayByte : glyph.code));
  return name.data();
}

std::size_t Line::words() const {
  return std::count_if(glyphs.begin(), glyphs.end(), [](Glyph glyph) { return glyph.starts_word; });
}

Lines::Lines(std::string_view bytes) : rest_(bytes) {
  if (is_decoded(bytes)) return;
  Decoded decoded = decode(bytes);
  decoded_ = std::move(decoded.text);
  tidying_ = std::move(decoded.tidying);
  rest_ = decoded_;
}

bool Lines::next(Line& line) {
  while (!rest_.empty()) {
    const std::size_t length = std::min(rest_.find('\n'), rest_.size());
    const bool ended = length < rest_.size();
    split(rest_.substr(0, length), line.glyphs);
    rest_.remove_prefix(length + (ended ? 1 : 0));
    line.number = ++lines_behind_;
    if (line.glyphs.empty()) {
      note(tidying_, "blank lines");
      continue;
    }
    if (!ended) note(tidying_, "no final newline");
    return true;
  }
  return false;
}

void Lines::split(std::string_view text, std::vector<Glyph>& glyphs) {
  glyphs.clear();
  std::size_t spaces = 0;
  for (std::size_t column = 1; !text.empty() && glyphs.size() < Line::kMaxGlyphs; ++column) {
    char32_t code = take_character(text);
    if (code == ' ') {
      ++spaces;
    } else if (const Blank* blank = find_blank(code)) {
      note(tidying_, blank->tidying);
      spaces += blank->separates ? 1 : 0;
    } else {
      if (code >= '!' + kFullWidthOffset && code <= '~' + kFullWidthOffset) {
        code -= kFullWidthOffset;
        note(tidying_, "full-width characters");
      }
      if (spaces > 0 && glyphs.empty()) note(tidying_, "leading spaces");
      if (spaces > 1 && !glyphs.empty()) note(tidying_, "repeated spaces");
      glyphs.push_back({code, column, spaces > 0 || glyphs.empty()});
      spaces = 0;
    }
  }
  if (spaces > 0 && !glyphs.empty()) note(tidying_, "trailing spaces");
}

std::vector<Line> Lines::peek(std::size_t count) {
  const auto saved = std::tuple(rest_, lines_behind_, tidying_);
  std::vector<Line> lines;
  for (Line line; lines.size() < count && next(line);) lines.push_back(line);
  std::tie(rest_, lines_behind_, tidying_) = saved;
  return lines;
}

void Lines::skip_title(std::size_t lines) {
  if (lines == 0) return;
  // How a title is spaced or encoded is not worth a note of its own.
  Tidying before = tidying_;
  for (Line line; lines > 0; --lines) next(line);
  tidying_ = std::move(before);
  note(tidying_, "a title above the data");
}

void Lines::skip_canonical(std::size_t bytes, std::size_t lines) {
  rest_.remove_prefix(bytes);
  lines_behind_ += lines;
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace banrye::text
