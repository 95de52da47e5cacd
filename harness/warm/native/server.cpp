#include "harness/warm/native/server.hpp"

#include <cstdint>

#include "harness/warm/native/forked_runs.hpp"
#include "harness/warm/native/in_process/worker_loop.hpp"
#include "harness/warm/native/probe.hpp"
#include "harness/warm/native/reply.hpp"
#include "harness/warm/native/worker.hpp"

namespace banrye::native {
namespace {

using protocol::Ending;

constexpr std::size_t kLargestBatch = std::size_t{512} << 20;
// The worker cannot tell a run's memory, but its own bounds keep every run below this.
constexpr wire::Word kWorkerKibibytes = 24 << 10;

class Server {
 public:
  Server(const StartCall& call, bool in_process) : launcher_(call), in_process_(in_process) {}

  void answer_batch() {
    Batch batch = receive();
    while (batch.count > 0) {
      const bool by_worker = in_process_ && batch.limits.memory_kibibytes >= kWorkerKibibytes;
      if ((by_worker ? run_in_process(batch) : run_forked(batch)) != Ending::exited) return;
    }
  }

 private:
  Batch receive() {
    wire::Word size = 0;
    read_exactly(protocol::kBatchDescriptor, reinterpret_cast<char*>(&size), sizeof size);
    message_.clear();
    read_exactly(protocol::kBatchDescriptor, message_.extend(size), size);
    wire::Reader reader(message_.view());
    return {{reader.word(), reader.word(), reader.word()}, reader.word(), reader};
  }

  // These two take some jobs from `batch`, and return how the last one ended.

  Ending run_forked(Batch& batch) {
    worker_.stop();
    const Ending ending = forked_runs_.run(batch.next(), batch.limits, reply_);
    send_reply();
    return ending;
  }

  Ending run_in_process(Batch& batch) {
    // A miss costs a new worker and a fork.
    if (misses_ >= 8 && misses_ * 4 > hits_) return reply_with({Ending::unfit});
    const wire::Word count_before = batch.count;
    const Worker::Outcome outcome = worker_.run(batch);
    hits_ += count_before - batch.count;
    if (outcome == Worker::Outcome::paused) return Ending::exited;
    if (outcome == Worker::Outcome::out_of_time) {
      return reply_with(
          {.ending = Ending::time_limit, .cpu_microseconds = batch.limits.cpu_microseconds});
    }
    if (batch.count == 0) return Ending::exited;
    const Ending ending = run_forked(batch);
    if (ending == Ending::exited) ++misses_;
    return ending;
  }

  Ending reply_with(const protocol::ReplyHead& head) {
    write_bare_reply(reply_, head);
    send_reply();
    return head.ending;
  }

  void send_reply() {
    write_exactly(protocol::kReplyDescriptor, reply_.view());
    reply_.clear();
  }

  // Both are shared: the worker reads its jobs in place, and a fork copies no shared page table.
  Buffer message_{kLargestBatch, Sharing::with_children};
  Buffer reply_{kLargestBatch, Sharing::with_children};
  Launcher launcher_;
  ForkedRuns forked_runs_{launcher_};
  Worker worker_{launcher_};
  bool in_process_;
  std::uint64_t hits_ = 0;    // runs that the worker finished
  std::uint64_t misses_ = 0;  // runs that only a fork could finish
};

}  // namespace

void serve(const StartCall& call, bool in_process) {
  if (in_process && !can_run_in_process()) quit();
  if (open_probe != nullptr) open_probe();
  Server server(call, in_process);
  write_exactly(protocol::kReplyDescriptor,
                {reinterpret_cast<const char*>(&protocol::kGreeting), sizeof protocol::kGreeting});
  while (true) server.answer_batch();
}

}  // namespace banrye::native
