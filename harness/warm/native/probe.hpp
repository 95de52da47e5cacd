#pragma once

#include <string_view>

#include "harness/warm/native/buffer.hpp"

namespace banrye::native {

// Collecting this name brings back what the probe recorded of the run.
inline constexpr std::string_view kProbeFile = ".probe";

// A library that is linked with the host may define these, to watch each run. Runs take place in
// children of the process that calls open_probe().
[[gnu::weak]] void open_probe();
[[gnu::weak]] void clear_probe();
[[gnu::weak]] void write_probe(Buffer& record);

}  // namespace banrye::native
