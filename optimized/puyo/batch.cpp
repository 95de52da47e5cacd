#include "optimized/puyo/batch.hpp"

#include <stdexcept>

namespace banrye::puyo::optimized {

void BatchBackend::count_steps(std::span<const PackedField> fields,
                               std::span<std::uint8_t> steps) const {
  if (steps.size() != fields.size()) {
    throw std::invalid_argument("count_steps needs one place in `steps` for each field");
  }
  kernel_(fields, steps.data(), nullptr);
}

std::vector<History> BatchBackend::play(std::span<const PackedField> fields) const {
  std::vector<std::uint8_t> steps(fields.size());
  std::vector<History> histories(fields.size());
  kernel_(fields, steps.data(), histories.data());
  return histories;
}

}  // namespace banrye::puyo::optimized
