#include "problems/link/problem.hpp"

#include <array>

#include "games/link/print.hpp"
#include "harness/base/embedded.hpp"
#include "problems/link/classify.hpp"
#include "problems/link/draw.hpp"
#include "problems/link/edits.hpp"
#include "problems/link/mutate.hpp"
#include "problems/link/shapes.hpp"
#include "problems/link/shrink.hpp"
#include "problems/link/situations.hpp"
#include "problems/link/size.hpp"
#include "problems/link/stream.hpp"
#include "problems/link/traits.hpp"
#include "problems/link/with_byte.hpp"
#include "problems/regression_cases.hpp"
#include "reference/link/faults.hpp"

namespace banrye {

namespace embedded {
std::span<const EmbeddedFile> link_validator();
}

namespace link {
namespace {

constexpr std::array kUnfinishedAs = {Ending::unfinished, Ending::lost, Ending::won};

class LinkProblem final : public Problem {
 public:
  std::string name() const override { return "link"; }

  Reading read(std::string_view bytes) const override { return read_input(bytes); }
  std::vector<std::string> engines() const override { return engine_names(); }
  Reading solve(std::string_view bytes, std::string_view engine) const override {
    return solve_input(bytes, engine);
  }
  std::vector<std::optional<Case>> admit(std::span<const std::string> candidates) const override {
    std::vector<std::optional<Case>> cases;
    cases.reserve(candidates.size());
    for (const std::string& candidate : candidates) cases.push_back(admit_input(candidate));
    return cases;
  }

  std::vector<NamedCase> saved_cases() const override { return regression_cases(name()); }
  std::vector<Shape> shapes() const override {
    std::vector<Shape> shapes;
    for (const InputShape& shape : input_shapes()) {
      shapes.push_back({std::string(shape.name), std::string(shape.description)});
    }
    return shapes;
  }
  std::unique_ptr<InputStream> inputs(std::uint64_t seed, std::string_view shape) const override {
    return make_stream(seed, shape);
  }
  std::vector<std::string> unspecified_inputs() const override {
    return link::unspecified_inputs();
  }

  bool can_mutate() const override { return true; }
  std::string generate(Choices& choices) const override { return print(make_mixed(choices)); }
  std::string mutate(std::string_view input, Choices& choices) const override {
    Games games = editable_games(input);
    link::mutate(games, choices);
    return print(games);
  }
  std::string cross(std::string_view first, std::string_view second,
                    Choices& choices) const override {
    return print(link::cross(editable_games(first), editable_games(second), choices));
  }
  std::optional<std::string> with_byte(std::string_view input, std::size_t offset, char wanted,
                                       Choices& choices) const override {
    return input_with_byte(input, offset, wanted, choices);
  }

  Size size(std::string_view input) const override { return size_of(games_of(input)); }
  std::string describe_size(std::string_view input) const override {
    return describe_size_of(games_of(input));
  }
  void offer_smaller(std::string_view input, const Offer& offer) const override {
    offer_smaller_inputs(input, offer);
  }
  std::optional<std::string> neighbour(std::string_view input, Choices& choices) const override {
    Games games = editable_games(input);
    nudge(games, choices);
    return print(games);
  }
  std::optional<std::string> generate_below(const Size& bound, Choices& choices) const override {
    const std::optional<Games> games = make_below(bound, choices);
    return games ? std::optional(print(*games)) : std::nullopt;
  }

  std::vector<Situation> situations() const override { return all_situations(); }
  std::vector<std::size_t> situations_in(std::string_view input) const override {
    return situations_of(games_of(input));
  }
  std::vector<Trait> traits_in(std::string_view input) const override {
    return traits_of(games_of(input));
  }
  Drawing draw(std::string_view input) const override { return draw_games(games_of(input)); }

  std::vector<KnownFault> known_faults() const override {
    std::vector<KnownFault> known;
    for (const faults::Fault& fault : link::known_faults()) {
      known.push_back({std::string(fault.name), std::string(fault.mistake)});
    }
    return known;
  }
  Behaviour run_fault(std::size_t fault, std::string_view input) const override {
    return run_fault_in_style(fault, 0, input);
  }
  std::size_t fault_styles() const override { return kUnfinishedAs.size(); }
  Behaviour run_fault_in_style(std::size_t fault, std::size_t style,
                               std::string_view input) const override {
    faults::Outcome outcome = link::run_fault(fault, input, kUnfinishedAs.at(style));
    const bool crashes = outcome.kind == faults::Outcome::Kind::crash;
    return {crashes ? Behaviour::Kind::crash : Behaviour::Kind::output, std::move(outcome.output)};
  }
  Drawing draw_parting(std::size_t fault, std::string_view input) const override {
    return draw_fault_parting(fault, input);
  }

  std::string kattis_validator() const override {
    return std::string(embedded::link_validator().front().bytes);
  }
};

}  // namespace
}  // namespace link

std::unique_ptr<Problem> make_link_problem() {
  return std::make_unique<link::LinkProblem>();
}

}  // namespace banrye
