#include "cli/console.hpp"

#include <poll.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "harness/base/errors.hpp"
#include "harness/base/files.hpp"
#include "harness/report/text.hpp"

namespace banrye::cli {

void print(std::string_view text, int descriptor) {
  try {
    write_all(descriptor, text, "the output");
  } catch (const HarnessError&) {
    pollfd pipe{descriptor, POLLOUT, 0};
    if (poll(&pipe, 1, 0) == 1 && (pipe.revents & POLLERR) != 0) _exit(128 + SIGPIPE);
    throw;
  }
}

void remark(std::string_view message) {
  const std::string line = "banrye: " + printable(message) + (message.ends_with('\n') ? "" : "\n");
  std::fputs(line.c_str(), stderr);
}

bool wants_progress() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) == 1 &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace banrye::cli
