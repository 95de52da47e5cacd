#include "fuzz/replay/shrink_spaces.hpp"

#include <algorithm>

#include "games/text/lines.hpp"

namespace banrye::fuzz {
namespace {

// Replaces a byte that does not matter. It is also an empty cell, and a symbol.
constexpr char kFiller = '.';

void offer_byte_cuts(std::string_view bytes, const Offer& offer) {
  for (std::size_t length = bytes.size(); length > 0; length -= length > 16 ? length / 2 : 1) {
    const std::size_t stride = length > 16 ? length / 2 : 1;
    for (std::size_t at = 0; at + length <= bytes.size(); at += stride) {
      if (!offer(std::string(bytes).erase(at, length))) return;
    }
  }
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (bytes[at] != kFiller && !offer(std::string(bytes).replace(at, 1, 1, kFiller))) return;
  }
}

}  // namespace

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
