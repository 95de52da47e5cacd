#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "harness/coverage/trace.hpp"
#include "harness/warm/native/buffer.hpp"
#include "harness/warm/wire.hpp"

namespace banrye::trace {

// Entries by place, with a list of those in use so that a run costs only what it touched. All zeros
// is empty. It stays within its bounds whatever a solution writes over it.
template <class Entry>
class Table {
 public:
  Entry& count(std::size_t place) {
    Entry& entry = entries_[place];
    if (entry.count == 0) {
      entry.place = place;
      used_[used_count_++ % kPlaces] = place;
    }
    entry.count += entry.count != UINT16_MAX;
    return entry;
  }

  void clear() {
    for (const std::uint16_t place : used()) entries_[place % kPlaces] = {};
    used_count_ = 0;
  }

  void write(native::Buffer& record) const {
    wire::Writer(record).word(used().size() * sizeof(Entry));
    for (const std::uint16_t place : used()) {
      record.append(reinterpret_cast<const char*>(&entries_[place % kPlaces]), sizeof(Entry));
    }
  }

 private:
  std::span<const std::uint16_t> used() const {
    return {used_.data(), std::min(used_count_, kPlaces)};
  }

  std::size_t used_count_;
  std::array<std::uint16_t, kPlaces> used_;
  std::array<Entry, kPlaces> entries_;
};

struct Recorder {
  Table<BlockCount> blocks;
  Table<Comparison> comparisons;
};

enum class Operands { first_is_constant, both_vary };

inline bool printable(std::uint64_t value) {
  return value > ' ' && value <= '~';
}

inline void add_hint(Comparison& comparison, std::uint64_t seen, std::uint64_t wanted) {
  if (printable(seen) && printable(wanted) && comparison.hint_count < Comparison::kMostHints) {
    comparison.hints[comparison.hint_count++] = {static_cast<char>(seen),
                                                 static_cast<char>(wanted)};
  }
}

inline void record_values(Comparison& comparison, std::uint64_t first, std::uint64_t second,
                          Operands operands) {
  if (first == second) {
    ++comparison.score;
    ++comparison.streak;
    return;
  }
  if (comparison.streak > comparison.longest_streak && printable(first) && printable(second)) {
    comparison.longest_streak = comparison.streak;
    comparison.streak_end = {static_cast<char>(second), static_cast<char>(first)};
  }
  comparison.streak = 0;
  comparison.misses += comparison.misses != UINT16_MAX;
  if (comparison.misses > Comparison::kMostHints) return;
  add_hint(comparison, second, first);
  if (operands == Operands::both_vary) add_hint(comparison, first, second);
}

// A large constant may be many cells packed into one number.
inline void record_bits(Comparison& comparison, std::uint64_t constant, std::uint64_t value) {
  comparison.misses |= constant != value;
  comparison.score = std::max<int>(comparison.score, 64 - std::popcount(constant ^ value));
}

}  // namespace banrye::trace
