#pragma once

#include "harness/warm/native/buffer.hpp"

namespace banrye::native {

// A library that is linked with the host may define these, to watch each run. Runs take place in
// children of the process that calls open_probe().
[[gnu::weak]] void open_probe();
[[gnu::weak]] void clear_probe();
[[gnu::weak]] void write_probe(Buffer& record);

}  // namespace banrye::native
