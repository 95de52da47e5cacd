#pragma once

// The names that banrye and the native host both know.
namespace banrye::native {

// The environment variable that turns a program into a host, and its values.
inline constexpr char kModeVariable[] = "BANRYE_HOST";
inline constexpr char kInProcess[] = "in process";
inline constexpr char kForkServer[] = "fork server";

// Collecting this name brings back what the probe of probe.hpp recorded of the run.
inline constexpr char kProbeFile[] = ".probe";

}  // namespace banrye::native
