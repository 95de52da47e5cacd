#pragma once

#include <ucontext.h>

#include <array>
#include <cstdint>

// What the worker needs of the CPU. Elsewhere than on x86-64 there is no worker.
namespace banrye::native {

#ifdef __x86_64__
inline constexpr bool kMachineIsKnown = true;
#else
inline constexpr bool kMachineIsKnown = false;
#endif

struct SystemCall {
  long number = 0;
  std::array<long, 4> arguments{};
};

// Makes the call from the one place that trap_system_calls() lets through. Returns -errno on
// failure.
long call_untrapped(const SystemCall& call);

template <class... Arguments>
long untrapped(long number, Arguments... arguments) {
  return call_untrapped({number, {(long)arguments...}});  // pointers and numbers alike
}

// Ends the worker; the server then repeats the run in a fork.
[[noreturn]] void give_up();

// From now on, every other system call raises SIGSYS instead of reaching the kernel.
void trap_system_calls();

SystemCall trapped_call(const ucontext_t& context);
void set_trapped_result(ucontext_t& context, long result);

// Calls `function` on another stack, and returns what it, or a signal handler, gives to
// leave_run(). The floating-point modes are put back.
int enter_run(void (*function)(), char* stack_top) asm("banrye_enter_run");
[[noreturn]] void leave_run(int status) asm("banrye_leave_run");

}  // namespace banrye::native
