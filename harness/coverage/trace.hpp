#pragma once

#include <cstddef>
#include <cstdint>

// What the probe in an instrumented solution records of one run: a blob of BlockCounts, then a
// blob of Comparisons. Places in the code are hashed, so two may share an entry.
namespace banrye::trace {

inline constexpr std::size_t kPlaces = 8192;

struct BlockCount {
  std::uint16_t place;
  std::uint16_t count;
};

// A comparison saw `seen`, and would have come out equal had it been `wanted`.
struct Hint {
  char seen;
  char wanted;

  friend bool operator==(const Hint&, const Hint&) = default;
};

// All the comparisons made at one place.
struct Comparison {
  static constexpr std::size_t kMostHints = 8;

  std::uint16_t place;
  std::uint16_t count;
  // Grows as they come nearer to equal: how many were equal, how many bytes of strings, or how
  // many bits of a large constant.
  std::uint16_t score;
  std::uint16_t misses;  // how many were not equal
  // Equal ones in a row: so far, and the most that ended in a miss between printable characters.
  std::uint16_t streak;
  std::uint16_t longest_streak;
  Hint streak_end;
  std::uint16_t hint_count;
  Hint hints[kMostHints];  // from the first misses between printable characters
};

}  // namespace banrye::trace
