#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/link/game.hpp"

// The fast path of reading: canonical text only, and no causes.
namespace banrye::link {

constexpr bool is_symbol(char32_t code) {
  return code > ' ' && code <= '~' && code != kCleared;
}

constexpr bool is_side(std::uint64_t side) {
  return side >= 2 && side <= kMaxSide && side % 2 == 0;
}

// The index of the last cell whose symbol occurs an odd number of times.
std::optional<std::size_t> find_unpaired(const Board& board);

// Each takes its item off the front of `text`. After a failure `text` and `game` mean nothing.

// A line that holds one number.
std::optional<std::size_t> scan_count(std::string_view& text);

enum class Scanned { nothing, game_on_board, game_off_board };
Scanned scan_game(std::string_view& text, Game& game);

}  // namespace banrye::link
