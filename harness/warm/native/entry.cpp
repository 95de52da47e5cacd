// The native warm host: a library that is preloaded into the judge's own build of a solution, and
// takes over when the dynamic loader is done and none of the program's code has run yet.
//
//    banrye <--- protocol.hpp ---> server ---fork---> worker: run, restore memory, run, ...
//                                     |
//                                     +------fork---> one run, with the real kernel
//
// The server never runs the solution, so it outlives any crash and a restart costs one fork. A run
// that the worker cannot finish is repeated in a fork. The fork server has no worker.

#include <dlfcn.h>

#include <cstdlib>
#include <string_view>

#include "harness/warm/native/launcher.hpp"
#include "harness/warm/native/names.hpp"
#include "harness/warm/native/server.hpp"

// The constructor and destructor of std::ios_base::Init; null in a C program.
[[gnu::weak, gnu::visibility("default")]] void construct_streams(void*) asm(
    "_ZNSt8ios_base4InitC1Ev");
[[gnu::weak, gnu::visibility("default")]] void release_streams(void*) asm(
    "_ZNSt8ios_base4InitD1Ev");

namespace banrye::native {
namespace {

using Main = decltype(StartCall::main);
using StartFunction = int(Main, int, char**, Procedure, Procedure, Procedure, void*);

StartFunction* real_start;

// Setting up the standard streams and their locale takes longer than most runs.
void prepare_streams() {
  if (construct_streams == nullptr || release_streams == nullptr) return;
  char object = 0;
  construct_streams(&object);
  release_streams(&object);
}

}  // namespace

void StartCall::make() const {
  _exit(real_start(main, argc, argv, init, fini, loader_fini, stack_end));
}

extern "C" [[gnu::visibility("default")]] int __libc_start_main(Main main, int argc, char** argv,
                                                                Procedure init, Procedure fini,
                                                                Procedure loader_fini,
                                                                void* stack_end) {
  real_start = reinterpret_cast<StartFunction*>(dlsym(RTLD_NEXT, "__libc_start_main"));
  const StartCall call{main, argc, argv, init, fini, loader_fini, stack_end};
  const char* mode = std::getenv(kModeVariable);
  if (mode == nullptr) call.make();
  const bool in_process = std::string_view(mode) == kInProcess;
  unsetenv(kModeVariable);
  unsetenv("LD_PRELOAD");
  prepare_streams();
  serve(call, in_process);
}

}  // namespace banrye::native
