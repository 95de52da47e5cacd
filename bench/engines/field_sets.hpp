#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/puyo/field.hpp"
#include "optimized/puyo/packed_field.hpp"

namespace banrye::bench {

struct FieldSet {
  std::string name;
  std::vector<puyo::Field> fields;
  std::vector<puyo::optimized::PackedField> packed;
  std::vector<std::uint8_t> steps;  // by the flood fill
};

// Seeded sets of 4-colour fields: uniform heights, full fields, and chains of 10 or more. Each is
// too large for a branch predictor to learn, and small enough for the second-level cache.
std::vector<FieldSet> make_field_sets();

}  // namespace banrye::bench
