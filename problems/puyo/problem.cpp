#include "problems/puyo/problem.hpp"

#include <algorithm>

#include "games/puyo/print.hpp"
#include "games/puyo/read.hpp"
#include "games/text/lines.hpp"
#include "harness/base/embedded.hpp"
#include "harness/base/errors.hpp"
#include "optimized/puyo/engine.hpp"
#include "problems/puyo/draw.hpp"
#include "problems/puyo/features.hpp"
#include "problems/puyo/mutate.hpp"
#include "problems/puyo/situations.hpp"
#include "problems/puyo/smaller.hpp"
#include "problems/puyo/streams.hpp"
#include "problems/puyo/within.hpp"
#include "problems/reading.hpp"
#include "problems/regression_cases.hpp"
#include "reference/puyo/blog.hpp"
#include "reference/puyo/faults.hpp"

namespace banrye::embedded {
std::span<const EmbeddedFile> puyo_validator();
}

namespace banrye::puyo {
namespace {

struct Engine {
  std::string_view name;
  int (*count_steps)(const Field&);
};

constexpr Engine kEngines[] = {
    {"optimized", optimized::count_steps},
    {"reference", reference::count_steps},
    {"blog", [](const Field& field) { return blog::count_steps(field); }},
};

Field field_of(std::string_view input) {
  return optimized::unpack(board_of(input));
}

class PuyoProblem final : public Problem {
 public:
  std::string name() const override { return "puyo"; }

  Reading read(std::string_view bytes) const override {
    const ReadField read = puyo::read(bytes);
    return to_reading(read.notes, read.notes.invalid ? "" : print(read.field));
  }

  std::vector<std::string> engines() const override {
    std::vector<std::string> names;
    for (const Engine& engine : kEngines) names.emplace_back(engine.name);
    return names;
  }

  Reading solve(std::string_view bytes, std::string_view name) const override {
    const Engine* engine = std::ranges::find(kEngines, name, &Engine::name);
    if (engine == std::end(kEngines)) {
      throw UsageError("puyo has no engine \"" + std::string(name) + '"');
    }
    const ReadField read = puyo::read(bytes);
    return to_reading(read.notes,
                      read.notes.invalid ? "" : print_answer(engine->count_steps(read.field)));
  }

  std::vector<std::optional<Case>> admit(std::span<const std::string> candidates) const override {
    std::vector<std::optional<Case>> cases(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (const std::optional<Field> field = parse(candidates[i])) {
        cases[i] = Case{candidates[i], print_answer(optimized::count_steps(*field))};
      }
    }
    return cases;
  }

  std::vector<NamedCase> saved_cases() const override { return regression_cases(name()); }

  std::vector<Shape> shapes() const override {
    std::vector<Shape> shapes;
    for (const Family& family : families()) {
      shapes.push_back({std::string(family.name), std::string(family.description)});
    }
    return shapes;
  }

  std::unique_ptr<InputStream> inputs(std::uint64_t seed, std::string_view shape) const override {
    return shape.empty() ? search_stream(seed) : family_stream(seed, family_called(shape));
  }

  bool can_mutate() const override { return true; }

  std::string generate(Choices& choices) const override { return text_of(puyo::generate(choices)); }

  // Now and then a new field, so that a fuzzer is not bound to the descendants of its corpus.
  std::string mutate(std::string_view input, Choices& choices) const override {
    Dice dice(choices);
    return text_of(dice.one_in(16) ? puyo::generate(dice) : mutated(board_of(input), dice));
  }

  std::string cross(std::string_view first, std::string_view second,
                    Choices& choices) const override {
    Dice dice(choices);
    return text_of(crossed(board_of(first), board_of(second), dice));
  }

  std::optional<std::string> with_byte(std::string_view input, std::size_t offset, char wanted,
                                       Choices& choices) const override {
    if (offset >= input.size() || input[offset] == '\n') return std::nullopt;
    const int index = static_cast<int>(offset);
    const Position at{index % (kColumns + 1), kRows - 1 - index / (kColumns + 1)};
    Dice dice(choices);
    for (int value = 0; value <= kColours; ++value) {
      if (letter(Cell(value)) == wanted) {
        return text_of(with_cell(board_of(input), at, Cell(value), dice));
      }
    }
    return std::nullopt;
  }

  Size size(std::string_view input) const override { return size_of(board_of(input)); }

  std::string describe_size(std::string_view input) const override {
    return text::counted(puyos_in(board_of(input)), "puyo");
  }

  void offer_smaller(std::string_view input, const Offer& offer) const override {
    puyo::offer_smaller(board_of(input), [&](const Board& board) { return offer(text_of(board)); });
  }

  std::optional<std::string> neighbour(std::string_view input, Choices& choices) const override {
    Dice dice(choices);
    return text_of(nudged(board_of(input), dice));
  }

  std::optional<std::string> generate_below(const Size& bound, Choices& choices) const override {
    if (bound.empty() || bound.front() < 2) return std::nullopt;
    Dice dice(choices);
    const auto puyos = static_cast<int>(std::min<std::int64_t>(bound.front() - 1, kCells));
    return text_of(generate_within(puyos, dice));
  }

  std::vector<Situation> situations() const override { return named_situations(); }

  std::vector<std::size_t> situations_in(std::string_view input) const override {
    return puyo::situations_in(Survey(board_of(input)));
  }

  std::vector<Trait> traits_in(std::string_view input) const override {
    std::vector<Trait> traits;
    for (const Feature feature : features_of(board_of(input))) {
      traits.push_back({feature, worth_of(feature)});
    }
    return traits;
  }

  Drawing draw(std::string_view input) const override { return draw_game(field_of(input)); }

  std::vector<KnownFault> known_faults() const override {
    std::vector<KnownFault> known;
    for (const faults::Fault& fault : puyo::known_faults()) {
      known.push_back({std::string(fault.name), std::string(fault.mistake)});
    }
    return known;
  }

  Behaviour run_fault(std::size_t fault, std::string_view input) const override {
    const faults::Outcome outcome = puyo::known_faults()[fault].run(input);
    return {static_cast<Behaviour::Kind>(outcome.kind), outcome.output};
  }

  Drawing draw_parting(std::size_t fault, std::string_view input) const override {
    return puyo::draw_parting(field_of(input), play_fault(fault, input));
  }

  std::string kattis_validator() const override {
    return std::string(embedded::puyo_validator().front().bytes);
  }
};

}  // namespace
}  // namespace banrye::puyo

namespace banrye {

std::unique_ptr<Problem> make_puyo_problem() {
  return std::make_unique<puyo::PuyoProblem>();
}

}  // namespace banrye
