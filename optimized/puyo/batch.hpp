#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "optimized/puyo/packed_field.hpp"

// `puyo` on many fields at once, one in each 16-bit lane of a vector. Pays from about a hundred
// fields a call. Thread-safe.
namespace banrye::puyo::optimized {

// One field after each of its steps.
using History = std::vector<PackedField>;

// The engine for one instruction set.
class BatchBackend {
 public:
  // `histories` is null, or has an empty History for each field.
  using Kernel = void(std::span<const PackedField> fields, std::uint8_t* steps, History* histories);

  BatchBackend(std::string_view name, Kernel* kernel) : name_(name), kernel_(kernel) {}

  std::string_view name() const { return name_; }

  // Sets steps[i] for fields[i]. Throws std::invalid_argument if their sizes differ.
  void count_steps(std::span<const PackedField> fields, std::span<std::uint8_t> steps) const;

  // A History for each field, from the same code that count_steps() runs.
  std::vector<History> play(std::span<const PackedField> fields) const;

 private:
  std::string_view name_;
  Kernel* kernel_;
};

// Every back end that this CPU can run. The first is the fastest, and the default.
std::span<const BatchBackend> batch_backends();

inline void count_steps(std::span<const PackedField> fields, std::span<std::uint8_t> steps) {
  batch_backends().front().count_steps(fields, steps);
}

}  // namespace banrye::puyo::optimized
