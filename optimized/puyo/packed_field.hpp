#pragma once

#include <array>

#include "games/puyo/field.hpp"
#include "optimized/puyo/cell_set.hpp"

namespace banrye::puyo::optimized {

inline constexpr int kPlanes = 3;

// A field as bit planes: plane p holds the cells whose Cell value has bit p set.
struct PackedField {
  std::array<CellSet, kPlanes> planes{};

  constexpr CellSet occupied() const { return planes[0] | planes[1] | planes[2]; }

  friend bool operator==(const PackedField&, const PackedField&) = default;
};

PackedField pack(const Field& field);
Field unpack(const PackedField& packed);

}  // namespace banrye::puyo::optimized
