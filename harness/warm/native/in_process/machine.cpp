#include "harness/warm/native/in_process/machine.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>

#include <cstddef>
#include <iterator>

#include "harness/warm/native/kernel.hpp"

namespace banrye::native {

void give_up() {
  untrapped(SYS_exit_group, 1);
  __builtin_unreachable();
}

#ifdef __x86_64__

asm(R"(
  .local banrye_host_stack
  .comm banrye_host_stack, 8, 8
  .pushsection .text
banrye_system_call:
  mov %rdi, %rax
  mov %rsi, %rdi
  mov %rdx, %rsi
  mov %rcx, %rdx
  mov %r8, %r10
  syscall
banrye_after_system_call:
  ret

banrye_enter_run:
  .irp register, rbp, rbx, r12, r13, r14, r15
  push %\register
  .endr
  sub $8, %rsp
  stmxcsr (%rsp)
  fnstcw 4(%rsp)
  mov %rsp, banrye_host_stack(%rip)
  mov %rsi, %rsp
  xor %ebp, %ebp
  call *%rdi
  ud2

banrye_leave_run:
  mov banrye_host_stack(%rip), %rsp
  ldmxcsr (%rsp)
  fldcw 4(%rsp)
  add $8, %rsp
  .irp register, r15, r14, r13, r12, rbx, rbp
  pop %\register
  .endr
  mov %edi, %eax
  ret
  .popsection
)");

#pragma GCC visibility push(hidden)
extern "C" long banrye_system_call(long number, long first, long second, long third, long fourth);
extern "C" const char banrye_after_system_call[];
#pragma GCC visibility pop

long call_untrapped(const SystemCall& call) {
  const auto& [first, second, third, fourth] = call.arguments;
  return banrye_system_call(call.number, first, second, third, fourth);
}

void trap_system_calls() {
  const auto door = reinterpret_cast<std::uintptr_t>(banrye_after_system_call);
  constexpr std::uint32_t kCaller = offsetof(seccomp_data, instruction_pointer);
  sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_rt_sigreturn, 4, 0),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kCaller),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(door), 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kCaller + 4),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(door >> 32), 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
  };
  const sock_fprog filter{std::size(rules), rules};
  kernel(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  if (kernel(SYS_prctl, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) give_up();
}

SystemCall trapped_call(const ucontext_t& context) {
  const greg_t* saved = context.uc_mcontext.gregs;
  return {saved[REG_RAX], {saved[REG_RDI], saved[REG_RSI], saved[REG_RDX], saved[REG_R10]}};
}

void set_trapped_result(ucontext_t& context, long result) {
  context.uc_mcontext.gregs[REG_RAX] = result;
}

#else

long call_untrapped(const SystemCall& /*call*/) {
  quit();
}
void trap_system_calls() {
  quit();
}
SystemCall trapped_call(const ucontext_t& /*context*/) {
  quit();
}
void set_trapped_result(ucontext_t& /*context*/, long /*result*/) {
  quit();
}
int enter_run(void (* /*function*/)(), char* /*stack_top*/) {
  quit();
}
void leave_run(int /*status*/) {
  quit();
}

#endif

}  // namespace banrye::native
