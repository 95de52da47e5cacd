#pragma once

#include <cstddef>

// Bitboard code has few branches, so its edges tell libFuzzer little about a game. These counters
// make an input worth keeping when something new happens in it.
namespace banrye::fuzz {

enum class Counted {
  chain_length,
  groups_in_step,
  group_size,
  gaps_in_column,
  vanishing_cell,
  game_count,
  board_side,
  move_kind,
  move_pair,
  ending,
  ending_pair,
  kinds,  // how many there are
};

inline constexpr std::size_t kMostOfFirst = 20;
inline constexpr std::size_t kMostOfSecond = 20;

// Larger values count as the most.
void count_situation(Counted kind, std::size_t first, std::size_t second = 0);

}  // namespace banrye::fuzz
