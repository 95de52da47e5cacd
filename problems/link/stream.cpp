#include "problems/link/stream.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "problems/link/classify.hpp"
#include "problems/link/shapes.hpp"
#include "problems/link/situations.hpp"

namespace banrye::link {
namespace {

constexpr int kOpeningDrawsPerShape = 16;
// Case i draws from the seed's sequence i; the opening has a sequence of its own.
constexpr std::uint64_t kOpeningSequence = std::numeric_limits<std::uint64_t>::max();

struct Showing {
  Games games;
  std::vector<std::size_t> situations;
};

// Some inputs of every shape, and then one more for each situation that they missed.
std::vector<Showing> draw_opening(const std::vector<Situation>& situations, Choices& choices) {
  std::vector<Showing> pool;
  std::vector<bool> shown(situations.size());
  const auto draw = [&](const InputShape& shape) {
    Showing showing = {shape.make(choices), {}};
    showing.situations = situations_of(showing.games);
    return showing;
  };
  const auto keep = [&](Showing showing) {
    for (const std::size_t situation : showing.situations) shown[situation] = true;
    pool.push_back(std::move(showing));
  };
  for (const InputShape& shape : input_shapes()) {
    const int draws = std::min(kOpeningDrawsPerShape, 2 * shape.weight);
    for (int i = 0; i < draws; ++i) keep(draw(shape));
  }
  for (std::size_t wanted = 0; wanted < situations.size(); ++wanted) {
    while (!shown[wanted]) {
      Showing showing = draw(shape_named(situations[wanted].shape));
      if (std::ranges::binary_search(showing.situations, wanted)) keep(std::move(showing));
    }
  }
  return pool;
}

// Each next input is the one that shows most of what has been shown least.
std::vector<Case> most_varied_first(std::vector<Showing> pool, std::size_t situation_count) {
  // So steep that one new situation outweighs any number of repeats.
  constexpr std::int64_t kNew = 1 << 20;
  constexpr std::int64_t kRepeat = 1 << 10;
  std::vector<std::int64_t> worth(situation_count, kNew);
  const auto worth_of = [&](const Showing& showing) {
    std::int64_t total = 0;
    for (const std::size_t situation : showing.situations) total += worth[situation];
    return total;
  };
  std::vector<Case> cases;
  std::vector<std::int64_t> totals;
  while (!pool.empty()) {
    totals.resize(pool.size());
    std::transform(pool.begin(), pool.end(), totals.begin(), worth_of);
    const auto best = pool.begin() + (std::ranges::max_element(totals) - totals.begin());
    for (const std::size_t situation : best->situations) {
      worth[situation] = std::min(worth[situation] / 2, kRepeat);
    }
    cases.push_back(to_case(best->games));
    pool.erase(best);
  }
  return cases;
}

class GameStream final : public InputStream {
 public:
  GameStream(std::uint64_t seed, Games (*make)(Choices&), std::vector<Case> opening)
      : seed_(seed), make_(make), opening_(std::move(opening)) {}

  std::vector<Case> take(std::uint64_t first, std::size_t count) const override {
    std::vector<Case> cases;
    cases.reserve(count);
    for (std::uint64_t index = first; cases.size() < count; ++index) {
      SeededChoices choices(seed_, index);
      cases.push_back(index < opening_.size() ? opening_[index] : to_case(make_(choices)));
    }
    return cases;
  }

  std::size_t opening_size() const override { return opening_.size(); }

 private:
  std::uint64_t seed_;
  Games (*make_)(Choices&);
  std::vector<Case> opening_;
};

}  // namespace

std::unique_ptr<InputStream> make_stream(std::uint64_t seed, std::string_view shape) {
  if (!shape.empty()) {
    return std::make_unique<GameStream>(seed, shape_named(shape).make, std::vector<Case>());
  }
  const std::vector<Situation> situations = all_situations();
  SeededChoices choices(seed, kOpeningSequence);
  return std::make_unique<GameStream>(
      seed, make_mixed, most_varied_first(draw_opening(situations, choices), situations.size()));
}

}  // namespace banrye::link
