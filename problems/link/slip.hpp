#pragma once

#include <cstdint>

namespace banrye::link {

// A wrong move on the board. Finer than MoveKind, because faulty programs tell these apart.
enum class Slip : std::uint8_t {
  same_cell,
  different_symbols,
  case_pair,  // one letter in its two cases
  // The rest need a match before them.
  same_cleared_cell,
  repeated_match,
  two_cleared,  // from different matches
  first_cleared,
  second_cleared,
};

inline constexpr int kSlipKinds = 8;

constexpr bool needs_cleared_cell(Slip slip) {
  return slip >= Slip::same_cleared_cell;
}

}  // namespace banrye::link
