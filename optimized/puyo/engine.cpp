#include "optimized/puyo/engine.hpp"

#include <bit>
#include <cstdint>
#include <vector>

#include "optimized/puyo/groups.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace banrye::puyo::optimized {
namespace {

// Keeps only the puyos in `kept`, and drops them to the floor.
using Fall = void(PackedField& field, CellSet kept);

template <Fall fall>
[[gnu::always_inline]] inline CellSet step_with(PackedField& field) {
  const Joins<CellSet> joins = find_joins(field.planes);
  const CellSet cores = find_cores(joins);
  if (cores.empty()) return {};
  const CellSet vanished = grow(cores, joins);
  // Spares the caller's loop a second test.
  if (vanished.empty()) __builtin_unreachable();
  fall(field, without(field.occupied(), vanished));
  return vanished;
}

template <Fall fall>
[[gnu::always_inline]] inline int count_steps_with(PackedField field) {
  int steps = 0;
  while (!step_with<fall>(field).empty()) ++steps;
  return steps;
}

// In each round, all that is above the lowest gap of its column drops by a row.
void fall_row_by_row(PackedField& field, CellSet kept) {
  for (CellSet& plane : field.planes) plane = plane & kept;
  while (true) {
    // Adding one carries through the puyos that rest on the floor, and clears them.
    const CellSet floating =
        kept & CellSet{kept.even + CellSet::kFloor, kept.odd + CellSet::kFloor};
    if (floating.empty()) return;
    const auto drop = [&](CellSet& cells) {
      cells = without(cells, floating) | moved_down(cells & floating);
    };
    for (CellSet& plane : field.planes) drop(plane);
    drop(kept);
  }
}

constexpr SingleBackend kPortable{
    "portable", [](const PackedField& field) { return count_steps_with<fall_row_by_row>(field); },
    [](PackedField& field) { return step_with<fall_row_by_row>(field); }};

#ifdef __x86_64__
#define BANRYE_BMI2 [[gnu::target("bmi,bmi2,popcnt")]]

// As many bits in each of the three columns as `kept` has, resting on the floor.
BANRYE_BMI2 inline std::uint64_t resting(std::uint64_t kept) {
  const auto above_top = [kept](int shift) {
    return std::uint64_t{1} << shift << std::popcount(kept & std::uint64_t{0xffff} << shift);
  };
  return above_top(0) + above_top(16) + above_top(32) - CellSet::kFloor;
}

BANRYE_BMI2 inline void fall_by_extracting(PackedField& field, CellSet kept) {
  const CellSet landed{resting(kept.even), resting(kept.odd)};
#pragma GCC unroll 3
  for (CellSet& plane : field.planes) {
    plane = {_pdep_u64(_pext_u64(plane.even, kept.even), landed.even),
             _pdep_u64(_pext_u64(plane.odd, kept.odd), landed.odd)};
  }
}

BANRYE_BMI2 int count_steps_bmi2(const PackedField& field) {
  return count_steps_with<fall_by_extracting>(field);
}

BANRYE_BMI2 CellSet step_bmi2(PackedField& field) {
  return step_with<fall_by_extracting>(field);
}

#undef BANRYE_BMI2
#endif

std::vector<SingleBackend> detect_single_backends() {
  std::vector<SingleBackend> backends{kPortable};
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("popcnt")) {
    // Before Zen 3, AMD runs PEXT and PDEP in microcode, at up to 300 cycles each.
    const bool slow = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    backends.insert(slow ? backends.end() : backends.begin(),
                    {"BMI2", count_steps_bmi2, step_bmi2});
  }
#endif
  return backends;
}

}  // namespace

std::span<const SingleBackend> single_backends() {
  static const std::vector<SingleBackend> backends = detect_single_backends();
  return backends;
}

int count_steps(const PackedField& field) {
  return single_backends().front().count_steps(field);
}

int count_steps(const Field& field) {
  return count_steps(pack(field));
}

CellSet step(PackedField& field) {
  return single_backends().front().step(field);
}

}  // namespace banrye::puyo::optimized
