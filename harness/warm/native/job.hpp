#pragma once

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <string_view>

#include "harness/warm/native/buffer.hpp"
#include "harness/warm/protocol.hpp"

namespace banrye::native {

// One invocation, as views into its batch.
class Job {
 public:
  // Takes the next invocation from `batch`.
  explicit Job(wire::Reader& batch) : input_(batch.blob()) {
    arguments_ = skip_list(batch, 1);
    files_ = skip_list(batch, 2);
    wanted_ = skip_list(batch, 1);
  }

  std::string_view input() const { return input_; }

  void for_each_argument(auto visit) const {
    wire::Reader reader = arguments_;
    reader.list([&] { visit(reader.blob()); });
  }
  void for_each_file(auto visit) const {
    wire::Reader reader = files_;
    reader.list([&] {
      const std::string_view name = reader.blob();
      visit(name, reader.blob());
    });
  }
  void for_each_name_to_collect(auto visit) const {
    wire::Reader reader = wanted_;
    reader.list([&] { visit(reader.blob()); });
  }

 private:
  static wire::Reader skip_list(wire::Reader& batch, int blobs_per_item) {
    const wire::Reader start = batch;
    batch.list([&] {
      for (int blob = 0; blob < blobs_per_item; ++blob) batch.blob();
    });
    return start;
  }

  std::string_view input_;
  wire::Reader arguments_;
  wire::Reader files_;
  wire::Reader wanted_;
};

// What is left of a batch.
struct Batch {
  protocol::RunLimits limits;
  wire::Word count = 0;
  wire::Reader jobs;

  Job next() {
    --count;
    return Job(jobs);
  }
};

// How long to leave a run alone between looks at its clock.
inline timespec watch_interval(const protocol::RunLimits& limits) {
  return {0, std::clamp<long>(limits.cpu_microseconds / 4, 1000, 10'000) * 1000};
}

}  // namespace banrye::native
