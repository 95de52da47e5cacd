#pragma once

#include <array>

#include "optimized/puyo/packed_field.hpp"

// Finds groups of four or more without following any. `Cells` is CellSet, or a type with the same
// operations on many fields at once.
//
// Call two neighbours of one colour joined, and count the joins of each puyo:
//
//     1       1 2 1       1 2 2 1        1         2 2
//     1                                1 3 1       2 2
//
//     these stay          these vanish
//
// A puyo with three joins, or two joined puyos with two each, can only be the core of a group of
// four or more. Each other member of that group has one join, and it leads to the core.
namespace banrye::puyo::optimized {

template <class Cells>
struct Joins {
  Cells up;     // puyos joined to the one above
  Cells right;  // puyos joined to the one on their right
};

template <class Cells>
[[gnu::always_inline]] inline Joins<Cells> find_joins(const std::array<Cells, kPlanes>& planes) {
  const auto& [a, b, c] = planes;
  const Cells occupied = a | b | c;
  return {without(occupied, (a ^ moved_down(a)) | (b ^ moved_down(b)) | (c ^ moved_down(c))),
          without(occupied, (a ^ moved_left(a)) | (b ^ moved_left(b)) | (c ^ moved_left(c)))};
}

// The puyos at either end of `joins`.
template <class Cells>
[[gnu::always_inline]] inline Cells ends_of(const Joins<Cells>& joins) {
  return joins.up | moved_up(joins.up) | joins.right | moved_right(joins.right);
}

// Empty exactly when nothing vanishes.
template <class Cells>
[[gnu::always_inline]] inline Cells find_cores(const Joins<Cells>& joins) {
  const Cells down = moved_up(joins.up);
  const Cells left = moved_right(joins.right);
  const Cells straight = (joins.up & down) | (joins.right & left);
  const Cells bent = (joins.up | down) & (joins.right | left);
  const Cells two = straight | bent;
  const Cells three = straight & bent;
  return three | ends_of<Cells>({joins.up & two & moved_down(two),  //
                                 joins.right & two & moved_left(two)});
}

// The whole groups around `cores`.
template <class Cells>
[[gnu::always_inline]] inline Cells grow(const Cells& cores, const Joins<Cells>& joins) {
  return ends_of<Cells>({joins.up & (cores | moved_down(cores)),  //
                         joins.right & (cores | moved_left(cores))});
}

}  // namespace banrye::puyo::optimized
