#pragma once

#include <csignal>

#include "harness/warm/native/job.hpp"
#include "harness/warm/native/launcher.hpp"
#include "harness/warm/native/scratch.hpp"

namespace banrye::native {

// Runs jobs in a fork each, with real descriptors and real files.
class ForkedRuns {
 public:
  explicit ForkedRuns(Launcher& launcher);

  // Appends the reply. This process must have no other child.
  protocol::Ending run(const Job& job, const protocol::RunLimits& limits, Buffer& reply);

 private:
  pid_t start(const Job& job, const protocol::RunLimits& limits);
  protocol::ReplyHead await(pid_t child, const protocol::RunLimits& limits) const;

  Launcher& launcher_;
  Scratch scratch_;
  sigset_t child_signal_{};
  sigset_t original_mask_{};
};

}  // namespace banrye::native
