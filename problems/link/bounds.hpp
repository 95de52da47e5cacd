#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "games/link/game.hpp"

// The statement bounds neither T nor M, and shows only letters. A right solution may rely on any
// sensible reading of that, so every input that banrye makes keeps within these bounds.
namespace banrye::link {

inline constexpr int kMaxGames = 20;
inline constexpr int kMaxMoves = 250;
inline constexpr int kLettersPerCase = 26;
// In the order that shrinking prefers.
inline constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

constexpr char other_case(char letter) {
  return static_cast<char>(letter ^ ('a' - 'A'));
}

constexpr bool is_letter(char symbol) {
  return (symbol >= 'A' && symbol <= 'Z') || (symbol >= 'a' && symbol <= 'z');
}

using Games = std::vector<Game>;

}  // namespace banrye::link
