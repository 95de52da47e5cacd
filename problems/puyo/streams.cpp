#include "problems/puyo/streams.hpp"

#include <array>
#include <mutex>
#include <vector>

#include "problems/puyo/mutate.hpp"
#include "problems/puyo/sift.hpp"
#include "problems/puyo/staging.hpp"

namespace banrye::puyo {
namespace {

// The solutions of a folder are all searched with one seed, so the latest sifting is kept.
std::shared_ptr<const std::vector<Board>> shared_sifting(std::uint64_t seed) {
  static std::mutex mutex;
  static std::uint64_t latest_seed = 0;
  static std::shared_ptr<const std::vector<Board>> latest;
  const std::lock_guard lock(mutex);
  if (!latest || latest_seed != seed) {
    latest = std::make_shared<const std::vector<Board>>(sifted_fields(seed));
    latest_seed = seed;
  }
  return latest;
}

// Building a field costs as much as a dozen edits, so the mix comes in blocks that share one.
using Block = std::array<Board, 20>;
static_assert(kOpeningSize % Block().size() == 0);

Block mixed_block(const std::vector<Board>& sifted, Dice& dice) {
  // The rarest situations are at the front.
  const auto favourite = [&] {
    return sifted[dice.below(1 + dice.below(dice.one_in(4) ? kOpeningSize : sifted.size()))];
  };
  Block block;
  auto next = block.begin();
  const Board built = generate(dice);
  *next++ = built;
  for (int i = 0; i < 3; ++i) *next++ = dice.disguised(nudged(built, dice));
  *next++ = crossed(built, favourite(), dice);
  *next++ = crossed(favourite(), dice.disguised(built), dice);
  for (int i = 0; i < 2; ++i) *next++ = dice.disguised(favourite());
  for (int i = 0; i < 6; ++i) *next++ = mutated(dice.disguised(favourite()), dice);
  *next++ = dice.disguised(heap(dice.between(4, 20), dice));
  while (next != block.end()) {
    const CellSet outline = dice.skyline(dice.one_in(2) ? 0 : dice.between(0, kRows), kRows);
    *next++ = dice.disguised(cropped(dice.noise(dice.between(2, kColours)), outline));
  }
  return block;
}

class SearchStream final : public InputStream {
 public:
  explicit SearchStream(std::uint64_t seed) : seed_(seed) {}

  std::vector<Case> take(std::uint64_t first, std::size_t count) const override {
    std::call_once(once_, [&] { sifted_ = shared_sifting(seed_); });
    std::vector<Case> cases;
    cases.reserve(count);
    std::uint64_t index = first;
    for (; index < kOpeningSize && cases.size() < count; ++index) {
      cases.push_back(case_of(sifted_->at(index)));
    }
    while (cases.size() < count) {
      Dice dice(seed_, index / Block().size());
      const Block block = mixed_block(*sifted_, dice);
      do {
        cases.push_back(case_of(block[index++ % block.size()]));
      } while (index % block.size() != 0 && cases.size() < count);
    }
    return cases;
  }

  std::size_t opening_size() const override { return kOpeningSize; }

 private:
  std::uint64_t seed_;
  mutable std::once_flag once_;
  mutable std::shared_ptr<const std::vector<Board>> sifted_;
};

class FamilyStream final : public InputStream {
 public:
  FamilyStream(std::uint64_t seed, const Family& family) : seed_(seed), family_(family) {}

  std::vector<Case> take(std::uint64_t first, std::size_t count) const override {
    std::vector<Case> cases;
    cases.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
      SeededChoices choices(seed_, first + i);
      cases.push_back(case_of(generate(family_, choices)));
    }
    return cases;
  }

 private:
  std::uint64_t seed_;
  const Family& family_;
};

}  // namespace

std::unique_ptr<InputStream> search_stream(std::uint64_t seed) {
  return std::make_unique<SearchStream>(seed);
}

std::unique_ptr<InputStream> family_stream(std::uint64_t seed, const Family& family) {
  return std::make_unique<FamilyStream>(seed, family);
}

}  // namespace banrye::puyo
