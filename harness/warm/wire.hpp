#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

// The three shapes that messages are made of. Nothing here allocates or throws, so that hosts
// without a C++ library can use it.
//
//   word   an unsigned 32-bit number, little-endian
//   blob   a word with a length, then that many bytes
//   list   a word with a count, then that many items
namespace banrye::wire {

static_assert(std::endian::native == std::endian::little);

using Word = std::uint32_t;

// Reading past the end gives zeros and empty blobs, and clears ok().
class Reader {
 public:
  explicit Reader(std::string_view bytes = {}) : rest_(bytes) {}

  Word word() {
    Word value = 0;
    const std::string_view bytes = take(sizeof value);
    if (ok_) std::memcpy(&value, bytes.data(), sizeof value);
    return value;
  }
  std::string_view blob() { return take(word()); }

  // Calls `read_item` for each item of a list, and stops where the bytes run out.
  template <class Function>
  void list(Function read_item) {
    for (Word left = word(); left > 0 && ok_; --left) read_item();
  }

  bool ok() const { return ok_; }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view take(std::size_t size) {
    ok_ = ok_ && size <= rest_.size();
    if (!ok_) return {};
    const std::string_view taken(rest_.data(), size);
    rest_.remove_prefix(size);
    return taken;
  }

  std::string_view rest_;
  bool ok_ = true;
};

// Appends to `Bytes`, which has the data(), size() and append() of a string.
template <class Bytes>
class Writer {
 public:
  explicit Writer(Bytes& bytes) : bytes_(bytes) {}

  void word(Word value) { bytes_.append(reinterpret_cast<const char*>(&value), sizeof value); }
  void blob(std::string_view content) {
    word(content.size());
    if (!content.empty()) bytes_.append(content.data(), content.size());
  }
  template <class Range>
  void blobs(const Range& range) {
    word(std::size(range));
    for (const auto& content : range) blob(content);
  }

  // Leaves room for a word that is known only later, and returns its place.
  std::size_t reserve_word() {
    word(0);
    return bytes_.size() - sizeof(Word);
  }
  void set_word(std::size_t place, Word value) {
    std::memcpy(bytes_.data() + place, &value, sizeof value);
  }
  // Makes a blob of all that was written since reserve_word() returned `place`.
  void end_blob(std::size_t place) { set_word(place, bytes_.size() - place - sizeof(Word)); }

 private:
  Bytes& bytes_;
};

}  // namespace banrye::wire
