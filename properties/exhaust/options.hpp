#pragma once

#include <span>

#include "properties/worlds/box.hpp"

namespace banrye::properties {

inline constexpr const char* kExhaustUsage =
    R"(Usage: exhaust [--box COLUMNSxHEIGHTxCOLOURS] [--offset N] [--lifted] [--jobs N] [--shard K/N]

Plays every puyo field of a box on the reference and on each optimized engine of this CPU.
Exits 0 if all agree, 1 with the field on which one does not, and 2 for a wrong call.

  --box      by default 3x6x3, which has 1,305,751,357 fields
  --offset   empty columns to the left of the box; by default 0
  --lifted   raises the box to the top row, on a filler that cannot vanish
  --jobs     threads; by default one for each core
  --shard    only part K of N, counted from 1
)";

struct ExhaustOptions {
  BoxShape box{.columns = 3, .height = 6, .colours = 3};
  int jobs = 1;
  int shard = 1;
  int shards = 1;
  bool help = false;
};

// Throws std::invalid_argument.
ExhaustOptions parse_options(std::span<char* const> arguments);

}  // namespace banrye::properties
