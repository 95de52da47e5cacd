#pragma once

#include "harness/warm/native/in_process/machine.hpp"
#include "harness/warm/native/in_process/virtual_files.hpp"

namespace banrye::native {

// Does a trapped call on `files` and returns its result, or ends the run or the worker.
long imitate(const SystemCall& call, VirtualFiles& files);

// A trap costs more than a whole small run, so this leads the calls that every program makes to
// `files` directly: those inside stdio, and read() and write().
void take_shortcuts(VirtualFiles& files);

}  // namespace banrye::native
