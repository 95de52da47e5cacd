#pragma once

#include <string>

#include "harness/run/sandbox.hpp"

namespace banrye {

inline Program shell(const std::string& script) {
  return {.entry = {"sh", "-c", script, "sh"}};
}

inline RunResult run_once(const Program& program, std::string_view input = "",
                          const Limits& limits = {.cpu_seconds = 5},
                          Isolation isolation = Isolation::sandbox) {
  return open_fresh_runner(program, isolation)->run_one({.input = input}, limits);
}

}  // namespace banrye
