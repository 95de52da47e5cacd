// The long exhaustive check of the `puyo` engines. See options.hpp for how to call it.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

#include "games/puyo/print.hpp"
#include "properties/exhaust/options.hpp"
#include "properties/worlds/cross_check.hpp"

namespace banrye::properties {
namespace {

std::uint64_t fields_in(const Tally& tally) {
  return std::accumulate(tally.by_steps.begin(), tally.by_steps.end(), std::uint64_t{0});
}

// Hands the chunks of one shard out to threads. Shards take chunks in turn, so that each gets its
// share of the tall, slow fields.
class Sweep {
 public:
  explicit Sweep(const ExhaustOptions& options)
      : box_(options.box), next_((options.shard - 1) * kChunk), stride_(options.shards * kChunk) {}

  void work() {
    std::unique_lock lock(mutex_);
    while (next_ < box_.size() && !total_.disagreement) {
      const std::uint64_t first = next_;
      next_ += stride_;
      lock.unlock();
      const Tally tally = cross_check(box_, first, std::min(first + kChunk, box_.size()));
      lock.lock();
      add(tally);
      show_progress(first);
    }
  }

  const Tally& total() const { return total_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t kChunk = 1 << 16;
  static constexpr std::chrono::seconds kProgressEvery{10};

  void add(const Tally& tally) {
    std::transform(tally.by_steps.begin(), tally.by_steps.end(), total_.by_steps.begin(),
                   total_.by_steps.begin(), std::plus());
    if (!total_.disagreement) total_.disagreement = tally.disagreement;
  }

  void show_progress(std::uint64_t reached) {
    if (Clock::now() - last_shown_ < kProgressEvery) return;
    last_shown_ = Clock::now();
    fmt::print(stderr, "{:5.1f}%  {} fields\n",
               100.0 * static_cast<double>(reached) / static_cast<double>(box_.size()),
               fields_in(total_));
  }

  const Box box_;
  std::mutex mutex_;
  std::uint64_t next_;
  const std::uint64_t stride_;
  Tally total_;
  Clock::time_point last_shown_ = Clock::now();
};

int report(const Tally& total) {
  if (total.disagreement) {
    fmt::print("{} disagrees with the reference on\n{}", total.disagreement->engine,
               puyo::print(total.disagreement->field));
    return 1;
  }
  if (fields_in(total) == 0) throw std::invalid_argument("that shard of the box is empty");
  const PuyoEngines engines;
  fmt::print("held to the reference:");
  for (const auto& engine : engines.single) fmt::print(" [single {}]", engine.name);
  for (const auto& engine : engines.batch) fmt::print(" [batch {}]", engine.name());
  std::vector<std::uint64_t> counts(total.by_steps.begin(), total.by_steps.end());
  while (counts.back() == 0) counts.pop_back();
  fmt::print("\nby steps from 0: {}\n{} fields, no disagreement\n", fmt::join(counts, " "),
             fields_in(total));
  return 0;
}

int exhaust(const ExhaustOptions& options) {
  if (options.help) {
    fmt::print("{}", kExhaustUsage);
    return 0;
  }
  Sweep sweep(options);
  std::vector<std::thread> threads(options.jobs);
  for (std::thread& thread : threads) thread = std::thread(&Sweep::work, &sweep);
  for (std::thread& thread : threads) thread.join();
  return report(sweep.total());
}

}  // namespace
}  // namespace banrye::properties

int main(int argc, char** argv) {
  using namespace banrye::properties;
  try {
    return exhaust(parse_options({argv + 1, argv + argc}));
  } catch (const std::invalid_argument& error) {
    fmt::print(stderr, "exhaust: {}; see --help\n", error.what());
    return 2;
  }
}
