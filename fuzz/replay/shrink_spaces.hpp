#pragma once

#include "fuzz/target.hpp"

// The inputs of a target, as problems for the shrinker. The engines are under suspicion, so unlike
// a real problem these do not play a candidate in order to admit it.
namespace banrye::fuzz {

// Plain cuts that need no engine: of bytes for a reader, and else the game's own.
class PlainCuts : public Problem {
 public:
  explicit PlainCuts(const Target& target) : target_(target) {}

  std::string name() const override { return target_.problem().name(); }
  Reading read(std::string_view bytes) const override { return target_.problem().read(bytes); }
  std::vector<std::string> engines() const override { return target_.problem().engines(); }
  Reading solve(std::string_view bytes, std::string_view engine) const override {
    return target_.problem().solve(bytes, engine);
  }
  std::vector<NamedCase> saved_cases() const override { return {}; }
  std::unique_ptr<InputStream> inputs(std::uint64_t /*seed*/,
                                      std::string_view /*shape*/) const override {
    return nullptr;
  }

  // Without their answers.
  std::vector<std::optional<Case>> admit(std::span<const std::string> candidates) const override;
  Size size(std::string_view input) const override;
  std::string describe_size(std::string_view input) const override;
  void offer_smaller(std::string_view input, const Offer& offer) const override;

 protected:
  const Target& target_;
};

// The problem's own moves. They play on the optimized engine, and may die or hang with it.
class ProblemMoves final : public PlainCuts {
 public:
  using PlainCuts::PlainCuts;

  Size size(std::string_view input) const override { return target_.problem().size(input); }
  void offer_smaller(std::string_view input, const Offer& offer) const override {
    target_.problem().offer_smaller(input, offer);
  }
  std::optional<std::string> neighbour(std::string_view input, Choices& choices) const override {
    return target_.problem().neighbour(input, choices);
  }
  std::optional<std::string> generate_below(const Size& bound, Choices& choices) const override {
    return target_.problem().generate_below(bound, choices);
  }
};

}  // namespace banrye::fuzz
