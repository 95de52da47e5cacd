#include "fuzz/replay/shrink_spaces.hpp"

#include <algorithm>

#include "fuzz/replay/byte_cuts.hpp"
#include "games/text/lines.hpp"

namespace banrye::fuzz {

std::vector<std::optional<Case>> PlainCuts::admit(std::span<const std::string> candidates) const {
  std::vector<std::optional<Case>> cases;
  cases.reserve(candidates.size());
  for (const std::string& candidate : candidates) cases.emplace_back(Case{candidate, {}});
  return cases;
}

Size PlainCuts::size(std::string_view input) const {
  return {2 * std::ssize(input) - std::ranges::count(input, kFiller)};
}

std::string PlainCuts::describe_size(std::string_view input) const {
  return text::counted(input.size(), "byte");
}

void PlainCuts::offer_smaller(std::string_view input, const Offer& offer) const {
  if (target_.subject() == Target::Subject::reader) return offer_byte_cuts(input, offer);
  target_.game().offer_cuts(input, offer);
}

}  // namespace banrye::fuzz
