#include "games/text/decode.hpp"

#include <array>
#include <optional>

namespace banrye::text {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr char32_t kReplacement = 0xFFFD;
constexpr std::size_t kSniffedBytes = 4096;

struct WideEncoding {
  std::string_view name;
  std::size_t width;
  bool big_endian;

  char32_t unit(std::string_view bytes, std::size_t offset) const {
    char32_t value = 0;
    for (std::size_t i = 0; i < width; ++i) {
      const std::size_t byte = offset + (big_endian ? i : width - 1 - i);
      value = value << 8 | static_cast<unsigned char>(bytes[byte]);
    }
    return value;
  }
};

// Widest first: UTF-32 also passes for UTF-16 with a NUL after each character.
constexpr std::array<WideEncoding, 4> kWideEncodings = {
    {{"UTF-32", 4, false}, {"UTF-32", 4, true}, {"UTF-16", 2, false}, {"UTF-16", 2, true}}};

// '0' does not count: with its bytes swapped it is the full-width space.
bool is_largely_ascii(std::string_view bytes, const WideEncoding& encoding) {
  std::size_t ascii = 0;
  std::size_t others = 0;
  for (std::size_t offset = 0; offset + encoding.width <= bytes.size(); offset += encoding.width) {
    const char32_t unit = encoding.unit(bytes, offset);
    if (unit > 0x10FFFF) return false;
    ++(unit != 0 && unit < 0x80 && unit != '0' ? ascii : others);
  }
  return ascii > 0 && ascii * 4 >= others;
}

std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
  bytes = bytes.substr(0, kSniffedBytes);
  if (bytes.find('\0') == std::string_view::npos) return std::nullopt;
  for (const WideEncoding& encoding : kWideEncodings) {
    if (bytes.size() >= encoding.width && encoding.unit(bytes, 0) == kByteOrderMark) {
      return encoding;
    }
  }
  for (const WideEncoding& encoding : kWideEncodings) {
    if (is_largely_ascii(bytes, encoding)) return encoding;
  }
  return std::nullopt;
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80 >> trailing | code >> 6 * trailing);
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

std::string to_utf8(std::string_view bytes, const WideEncoding& encoding) {
  const auto is_surrogate = [](char32_t unit, char32_t first) { return unit >> 10 == first >> 10; };
  std::string text;
  text.reserve(bytes.size() / encoding.width);
  for (; bytes.size() >= encoding.width; bytes.remove_prefix(encoding.width)) {
    char32_t code = encoding.unit(bytes, 0);
    if (is_surrogate(code, 0xD800) && bytes.size() >= 2 * encoding.width &&
        is_surrogate(encoding.unit(bytes, encoding.width), 0xDC00)) {
      bytes.remove_prefix(encoding.width);
      code = 0x10000 + ((code & 0x3FF) << 10 | (encoding.unit(bytes, 0) & 0x3FF));
    }
    const bool broken = is_surrogate(code, 0xD800) || is_surrogate(code, 0xDC00) || code > 0x10FFFF;
    append_utf8(text, broken ? kReplacement : code);
  }
  if (!bytes.empty()) append_utf8(text, kReplacement);
  return text;
}

void unify_line_ends(Decoded& decoded) {
  std::string& text = decoded.text;
  bool pairs = false;
  bool lone = false;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r') {
      text[kept++] = text[i];
    } else if (text[i + 1] == '\n') {
      pairs = true;
    } else {
      lone = true;
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
  if (pairs) note(decoded.tidying, "CRLF line ends");
  if (lone) note(decoded.tidying, "CR line ends");
}

}  // namespace

Decoded decode(std::string_view bytes) {
  Decoded decoded;
  if (const std::optional<WideEncoding> encoding = wide_encoding_of(bytes)) {
    decoded.text = to_utf8(bytes, *encoding);
    note(decoded.tidying, encoding->name);
  } else {
    decoded.text = bytes;
  }
  if (decoded.text.starts_with(kUtf8Mark)) {
    decoded.text.erase(0, kUtf8Mark.size());
    note(decoded.tidying, "a byte order mark");
  }
  unify_line_ends(decoded);
  return decoded;
}

bool is_decoded(std::string_view bytes) {
  return !bytes.starts_with(kUtf8Mark) && bytes.find('\r') == std::string_view::npos &&
         !wide_encoding_of(bytes);
}

}  // namespace banrye::text
