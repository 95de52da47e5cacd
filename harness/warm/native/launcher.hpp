#pragma once

#include "harness/warm/native/buffer.hpp"
#include "harness/warm/native/job.hpp"

namespace banrye::native {

using Procedure = void (*)();

// The call that a program's entry point makes to __libc_start_main().
struct StartCall {
  int (*main)(int, char**, char**);
  int argc;
  char** argv;
  Procedure init;
  Procedure fini;
  Procedure loader_fini;
  void* stack_end;

  // Runs the program's constructors, main() and exit().
  [[noreturn]] void make() const;
};

// Adds a job's arguments to the program's own.
class Launcher {
 public:
  explicit Launcher(const StartCall& call) : call_(call) {}

  // Good until the next call.
  StartCall prepare(const Job& job);

 private:
  StartCall call_;
  Buffer words_{std::size_t{2} << 20};
  Buffer pointers_{std::size_t{1} << 20};
};

}  // namespace banrye::native
