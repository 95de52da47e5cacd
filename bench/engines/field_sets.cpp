#include "bench/engines/field_sets.hpp"

#include <algorithm>
#include <utility>

#include "bench/engines/flood_fill.hpp"
#include "harness/generate/choices.hpp"
#include "optimized/puyo/engine.hpp"

namespace banrye::bench {
namespace {

constexpr int kFieldsPerSet = 1 << 14;
constexpr int kLongChain = 10;

puyo::Cell any_colour(SeededChoices& choices) {
  return static_cast<puyo::Cell>(choices.between(1, 4));
}

puyo::Field with_heights_from(int lowest, SeededChoices& choices) {
  puyo::Field field;
  for (auto& column : field.columns) {
    std::generate_n(column.begin(), choices.between(lowest, puyo::kRows),
                    [&] { return any_colour(choices); });
  }
  return field;
}

// Hill climbing: recolours one puyo at a time, and keeps each change that does not shorten the
// chain. A climb that stalls starts again.
puyo::Field long_chain(SeededChoices& choices) {
  constexpr int kPatience = 600;
  while (true) {
    puyo::Field field = with_heights_from(puyo::kRows - 2, choices);
    int best = 0;
    for (int tries = 0; tries < kPatience; ++tries) {
      auto& column = field.columns[choices.below(puyo::kColumns)];
      puyo::Cell& cell = column[choices.below(puyo::kRows)];
      if (cell == puyo::Cell::empty) continue;
      const puyo::Cell before = std::exchange(cell, any_colour(choices));
      const int steps = puyo::optimized::count_steps(field);
      if (steps >= kLongChain) return field;
      if (steps < best) cell = before;
      best = std::max(best, steps);
    }
  }
}

template <class MakeField>
FieldSet make_set(std::string name, const MakeField& make_field) {
  SeededChoices choices(1);
  FieldSet set{std::move(name)};
  for (int i = 0; i < kFieldsPerSet; ++i) {
    const puyo::Field& field = set.fields.emplace_back(make_field(choices));
    set.packed.push_back(puyo::optimized::pack(field));
    set.steps.push_back(count_steps_by_flood_fill(field));
  }
  return set;
}

}  // namespace

std::vector<FieldSet> make_field_sets() {
  return {make_set("uniform", [](auto& choices) { return with_heights_from(0, choices); }),
          make_set("full", [](auto& choices) { return with_heights_from(puyo::kRows, choices); }),
          make_set("chains", long_chain)};
}

}  // namespace banrye::bench
