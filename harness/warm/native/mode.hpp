#pragma once

namespace banrye::native {

// The environment variable that turns a program into a host, and its values.
inline constexpr char kModeVariable[] = "BANRYE_HOST";
inline constexpr char kInProcess[] = "in process";
inline constexpr char kForkServer[] = "fork server";

}  // namespace banrye::native
