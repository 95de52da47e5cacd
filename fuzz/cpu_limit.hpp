#pragma once

#include <sys/time.h>

#include <chrono>

namespace banrye::fuzz {

// Raises SIGPROF, which by default ends the process, after this much more CPU time. Replaces the
// limit before it; zero sets none. Unlike a clock on the wall, it ignores a busy machine.
inline void limit_cpu(std::chrono::milliseconds time) {
  itimerval timer{};
  timer.it_value = {time.count() / 1000, time.count() % 1000 * 1000};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

// Far more than any one input takes.
inline constexpr std::chrono::milliseconds kHangTime{3000};

}  // namespace banrye::fuzz
