#include "harness/warm/native/forked_runs.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>

#include "harness/warm/native/probe.hpp"
#include "harness/warm/native/reply.hpp"

namespace banrye::native {
namespace {

using protocol::Ending;

constexpr std::size_t kKernelMaskBytes = 8;

bool flooded(const protocol::RunLimits& limits) {
  return file_size(STDOUT_FILENO) + file_size(STDERR_FILENO) > limits.output_bytes;
}

void set_input(std::string_view input) {
  kernel(SYS_ftruncate, STDIN_FILENO, input.size());
  kernel(SYS_lseek, STDIN_FILENO, 0, SEEK_SET);
  write_exactly(STDIN_FILENO, input);
  kernel(SYS_lseek, STDIN_FILENO, 0, SEEK_SET);
}

void empty_stream(int descriptor) {
  kernel(SYS_ftruncate, descriptor, 0);
  kernel(SYS_fcntl, descriptor, F_SETFL, O_APPEND);  // the run shared these flags
}

// To that of a fresh run: the host's own memory limit, and with it its stack, is larger.
void limit_stack(const protocol::RunLimits& limits) {
  rlimit stack{};
  kernel(SYS_prlimit64, 0, RLIMIT_STACK, nullptr, &stack);
  stack.rlim_cur = std::min(stack.rlim_cur, std::max<rlim_t>(limits.memory_kibibytes, 8192) * 1024);
  kernel(SYS_prlimit64, 0, RLIMIT_STACK, &stack, nullptr);
}

// Processes that a run leaves behind become children of this one.
bool has_children() {
  return kernel(SYS_wait4, -1, nullptr, WNOHANG | __WALL, nullptr) >= 0;
}

wire::Word total_microseconds(const rusage& usage) {
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 + usage.ru_utime.tv_usec +
         usage.ru_stime.tv_usec;
}

}  // namespace

ForkedRuns::ForkedRuns(Launcher& launcher) : launcher_(launcher) {
  kernel(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1);
  sigaddset(&child_signal_, SIGCHLD);
  kernel(SYS_rt_sigprocmask, SIG_BLOCK, &child_signal_, &original_mask_, kKernelMaskBytes);
}

Ending ForkedRuns::run(const Job& job, const protocol::RunLimits& limits, Buffer& reply) {
  const protocol::ReplyHead head = await(start(job, limits), limits);
  ReplyWriter writer(reply, head);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    writer.add_stream(stream, limits.output_bytes);
    empty_stream(stream);
  }
  writer.begin_files(job);
  job.for_each_name_to_collect([&](std::string_view name) {
    const int file = scratch_.open_regular(name);
    if (file < 0) return;
    writer.add_file(name, file, limits.output_bytes);
    kernel(SYS_close, file);
  });
  if (has_children() || !scratch_.clean()) writer.mark_host_spent();
  writer.finish();
  return head.ending;
}

pid_t ForkedRuns::start(const Job& job, const protocol::RunLimits& limits) {
  set_input(job.input());
  job.for_each_file([&](auto name, auto bytes) { scratch_.place(name, bytes); });
  if (clear_probe != nullptr) clear_probe();
  const StartCall call = launcher_.prepare(job);
  const pid_t child = start_child();
  if (child != 0) return child;
  kernel(SYS_close, protocol::kBatchDescriptor);
  kernel(SYS_close, protocol::kReplyDescriptor);
  kernel(SYS_rt_sigprocmask, SIG_SETMASK, &original_mask_, nullptr, kKernelMaskBytes);
  limit_stack(limits);
  call.make();
}

// A run that sleeps is left to banrye, which can tell it from one that waits for a CPU.
protocol::ReplyHead ForkedRuns::await(pid_t child, const protocol::RunLimits& limits) const {
  const timespec interval = watch_interval(limits);
  int status = 0;
  rusage usage{};
  do {
    const bool signalled =
        kernel(SYS_rt_sigtimedwait, &child_signal_, nullptr, &interval, kKernelMaskBytes) > 0;
    if (!signalled && (cpu_microseconds_of(child) > limits.cpu_microseconds || flooded(limits))) {
      kernel(SYS_kill, child, SIGKILL);
    }
  } while (kernel(SYS_wait4, child, &status, WNOHANG, &usage) == 0);

  protocol::ReplyHead head{
      .ending = WIFEXITED(status) ? Ending::exited : Ending::signalled,
      .code = static_cast<wire::Word>(WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status)),
      .cpu_microseconds = total_microseconds(usage),
      .peak_kibibytes = static_cast<wire::Word>(usage.ru_maxrss)};
  if (flooded(limits)) {
    head.ending = Ending::output_limit;
  } else if (head.peak_kibibytes > limits.memory_kibibytes) {
    head.ending = Ending::memory_limit;
  } else if (head.cpu_microseconds >= limits.cpu_microseconds) {
    head.ending = Ending::time_limit;
  }
  return head;
}

}  // namespace banrye::native
