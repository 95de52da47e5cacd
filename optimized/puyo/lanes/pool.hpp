#pragma once

#include <cstddef>
#include <cstdint>

#include "optimized/puyo/packed_field.hpp"

namespace banrye::puyo::optimized {

// The fields in play, side by side: lane i of every array belongs to one field. Small enough to
// stay in the first-level cache.
struct Pool {
  static constexpr std::size_t kCapacity = 512;
  // A whole vector may be read or written at any lane below the capacity.
  static constexpr std::size_t kPadded = kCapacity + 32;

  alignas(64) std::uint16_t columns[kPlanes][kColumns][kPadded];
  alignas(64) std::uint16_t origin[kPadded];  // the field's index in the caller's span
  std::size_t size;

  PackedField field(std::size_t lane) const {
    PackedField packed;
    for (int plane = 0; plane < kPlanes; ++plane) {
      for (int column = 0; column < kColumns; ++column) {
        packed.planes[plane].add_to_column(column, columns[plane][column][lane]);
      }
    }
    return packed;
  }
};

}  // namespace banrye::puyo::optimized
