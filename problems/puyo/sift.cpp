#include "problems/puyo/sift.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <utility>

#include "harness/base/errors.hpp"
#include "optimized/puyo/batch.hpp"
#include "problems/puyo/features.hpp"
#include "problems/puyo/mutate.hpp"
#include "problems/puyo/shapes.hpp"
#include "problems/puyo/situations.hpp"

namespace banrye::puyo {
namespace {

// Apart from the streams of the numbered cases.
constexpr std::uint64_t kSiftingStream = ~std::uint64_t{0};

// Breeding tries kLineages × kGenerations × kBrood fields: two million.
constexpr int kLineages = 128;
constexpr int kGenerations = 16;
constexpr int kBroodSide = 32;
constexpr int kBrood = kBroodSide * kBroodSide;

constexpr int kBuiltFields = 10'000;
constexpr int kMutatedFields = 10'000;
constexpr int kMostPuyosInSmallField = 16;

struct Find {
  Board board;
  std::vector<Feature> features;  // no two alike
};

// Keeps the fields that show a new feature, or show one with far fewer puyos.
class Sieve {
 public:
  void offer(const Board& board) {
    std::vector<Feature> features = features_of(board);
    const int puyos = puyos_in(board);
    const auto is_news = [&](Feature feature) { return 2 * puyos < fewest_puyos_[feature]; };
    if (std::ranges::none_of(features, is_news)) return;
    std::ranges::sort(features);
    features.erase(std::unique(features.begin(), features.end()), features.end());
    for (const Feature feature : features) {
      fewest_puyos_[feature] = std::min<int>(fewest_puyos_[feature], puyos);
    }
    finds_.push_back({board, std::move(features)});
  }

  bool has_seen(Feature feature) const { return fewest_puyos_[feature] != kUnseen; }
  const std::vector<Find>& finds() const { return finds_; }

 private:
  static constexpr std::uint8_t kUnseen = 255;

  std::vector<std::uint8_t> fewest_puyos_ = std::vector<std::uint8_t>(kFeatureSpace, kUnseen);
  std::vector<Find> finds_;
};

// Built chains are tidy. These are not: from random colours, each generation keeps the longest
// chain among a thousand small changes, with whatever large groups and odd falls it brings along.
void breed_chains(Sieve& sieve, Dice& dice) {
  std::vector<Board> brood(kBrood);
  std::vector<std::uint8_t> steps(kBrood);
  std::array<Board, kBroodSide> colourings;
  for (int lineage = 0; lineage < kLineages; ++lineage) {
    const int colours = dice.between(2, kColours);
    const CellSet outline = dice.skyline(dice.between(2, kRows), kRows);
    Board parent = cropped(dice.noise(colours), outline);
    for (int generation = 0; generation < kGenerations; ++generation) {
      for (Board& colouring : colourings) colouring = dice.noise(colours);
      auto child = brood.begin();
      for (int patch = 0; patch < kBroodSide; ++patch) {
        const CellSet cells = dice.scatter(dice.between(2, 4)) & outline;
        for (const Board& colouring : colourings) *child++ = overlaid(parent, cells, colouring);
      }
      optimized::count_steps(brood, steps);
      parent = brood[std::ranges::max_element(steps) - steps.begin()];
      sieve.offer(dice.disguised(parent));
    }
  }
}

void fill_in_missing_situations(Sieve& sieve, Dice& dice) {
  constexpr int kPatience = 1'000'000;
  const std::vector<Situation>& situations = named_situations();
  for (Feature situation = 0; situation < situations.size(); ++situation) {
    const Family& family = family_called(situations[situation].shape);
    for (int tries = 0; !sieve.has_seen(situation); ++tries) {
      if (tries == kPatience) throw HarnessError("no field shows " + situations[situation].name);
      sieve.offer(generate(family, dice));
    }
  }
}

// Greedy set cover: next comes the find whose features not yet shown are worth the most. Every
// fourth is a small field, which is quick to shrink and hides no fault behind another.
class Ranking {
 public:
  explicit Ranking(const std::vector<Find>& finds) : finds_(finds) {
    for (std::size_t index = 0; index < finds.size(); ++index) {
      const bool small = puyos_in(finds[index].board) <= kMostPuyosInSmallField;
      (small ? small_ : large_).emplace(gain(index), index);
    }
  }

  std::vector<Board> in_order() {
    std::vector<Board> order;
    while (order.size() < finds_.size()) {
      const bool small = large_.empty() || (order.size() % 4 == 0 && !small_.empty());
      const Find& next = finds_[take_best(small ? small_ : large_)];
      for (const Feature feature : next.features) shown_[feature] = true;
      order.push_back(next.board);
    }
    return order;
  }

 private:
  using Queue = std::priority_queue<std::pair<int, std::size_t>>;

  int gain(std::size_t index) const {
    int total = 0;
    for (const Feature feature : finds_[index].features) {
      if (!shown_[feature]) total += worth_of(feature);
    }
    return total;
  }

  // Gains only ever drop, so a stale one is an upper bound and only the top needs a fresh look.
  std::size_t take_best(Queue& queue) const {
    while (true) {
      const auto [stale, index] = queue.top();
      queue.pop();
      const int fresh = gain(index);
      if (fresh == stale) return index;
      queue.emplace(fresh, index);
    }
  }

  const std::vector<Find>& finds_;
  Queue small_;
  Queue large_;
  std::vector<bool> shown_ = std::vector<bool>(kFeatureSpace);
};

}  // namespace

std::vector<Board> sifted_fields(std::uint64_t seed) {
  Dice dice(seed, kSiftingStream);
  Sieve sieve;
  for (int i = 0; i < kBuiltFields; ++i) sieve.offer(generate(dice));
  breed_chains(sieve, dice);
  fill_in_missing_situations(sieve, dice);
  for (int i = 0; i < kMutatedFields; ++i) {
    sieve.offer(mutated(dice.pick(sieve.finds()).board, dice));
  }
  return Ranking(sieve.finds()).in_order();
}

}  // namespace banrye::puyo
