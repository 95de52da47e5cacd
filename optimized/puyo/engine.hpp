#pragma once

#include <span>
#include <string_view>

#include "games/puyo/field.hpp"
#include "optimized/puyo/cell_set.hpp"
#include "optimized/puyo/packed_field.hpp"

// `puyo` on bitboards, one field at a time. For many fields, batch.hpp is several times as fast.
namespace banrye::puyo::optimized {

int count_steps(const PackedField& field);
int count_steps(const Field& field);

// Plays one step and returns the cells that vanished, where they stood. If there are none, `field`
// stays as it is.
CellSet step(PackedField& field);

// The two functions above for one instruction set.
struct SingleBackend {
  std::string_view name;
  int (*count_steps)(const PackedField& field);
  CellSet (*step)(PackedField& field);
};

// Every back end that this CPU can run. The first is the fastest, and the default.
std::span<const SingleBackend> single_backends();

}  // namespace banrye::puyo::optimized
