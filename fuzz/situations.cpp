#include "fuzz/situations.hpp"

#include <algorithm>
#include <cstdint>

namespace banrye::fuzz {
namespace {

constexpr auto kKinds = static_cast<std::size_t>(Counted::kinds);

// libFuzzer clears this section before each run and reads it afterwards, a word at a time.
struct alignas(std::uint64_t) Counters {
  std::uint8_t seen[kKinds][kMostOfFirst + 1][kMostOfSecond + 1];
};
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] Counters counters;

}  // namespace

void count_situation(Counted kind, std::size_t first, std::size_t second) {
  counters.seen[static_cast<std::size_t>(kind)][std::min(first, kMostOfFirst)]
               [std::min(second, kMostOfSecond)] = 1;
}

}  // namespace banrye::fuzz
