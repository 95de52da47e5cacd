#pragma once

#include "harness/warm/native/launcher.hpp"

namespace banrye::native {

// Answers banrye's batches until it is killed.
[[noreturn]] void serve(const StartCall& call, bool in_process);

}  // namespace banrye::native
