#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::fuzz {

using Send = std::function<void(std::string_view message)>;

inline constexpr std::string_view kHang = "a hang";

struct ChildReport {
  std::vector<std::string> messages;
  std::string death;  // kHang, "undefined behaviour", ...; empty if the work came to its end
};

// Runs `work` in a forked child, in which the sanitizers print nothing, and which dies with this
// process. It hangs when a limit_cpu() of its own runs out. Throws HarnessError.
ChildReport in_child(const std::function<void(const Send&)>& work);

}  // namespace banrye::fuzz
