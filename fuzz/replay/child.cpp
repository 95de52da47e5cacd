#include "fuzz/replay/child.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "harness/base/errors.hpp"
#include "harness/base/files.hpp"

namespace banrye::fuzz {
namespace {

enum ChildExit { done, address_error, undefined_behaviour, threw };

bool is_child = false;

[[noreturn]] void work_and_exit(const std::function<void(const Send&)>& work, int pipe) {
  is_child = true;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  try {
    work([pipe](std::string_view message) {
      write_all(pipe, std::to_string(message.size()) + ' ' + std::string(message), "a pipe");
    });
  } catch (const std::exception&) {
    _exit(threw);
  }
  _exit(done);
}

std::vector<std::string> receive(int pipe) {
  std::string bytes;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(pipe, block.data(), block.size())) > 0;) {
    bytes.append(block.data(), count);
  }
  std::vector<std::string> messages;
  for (std::size_t at = 0, space = 0; (space = bytes.find(' ', at)) != std::string::npos;) {
    const std::size_t length = std::stoul(bytes.substr(at, space - at));
    at = space + 1 + length;
    if (at <= bytes.size()) messages.push_back(bytes.substr(space + 1, length));
  }
  return messages;
}

std::string death_of(int status) {
  if (WIFSIGNALED(status)) {
    return WTERMSIG(status) == SIGPROF ? std::string(kHang) : strsignal(WTERMSIG(status));
  }
  switch (WEXITSTATUS(status)) {
    case done:
      return {};
    case address_error:
      return "a crash or an AddressSanitizer error";
    case undefined_behaviour:
      return "undefined behaviour";
    default:
      return "an exception";
  }
}

}  // namespace

ChildReport in_child(const std::function<void(const Send&)>& work) {
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw HarnessError(std::string("cannot start a process: ") + std::strerror(errno));
  if (child == 0) work_and_exit(work, ends[1]);
  close(ends[1]);
  std::vector<std::string> messages = receive(ends[0]);
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  return {std::move(messages), death_of(status)};
}

// The sanitizers call these before a report, which takes far longer than a run.
extern "C" void __asan_on_error() {
  if (is_child) _exit(address_error);
}

extern "C" void __ubsan_on_report() {
  if (is_child) _exit(undefined_behaviour);
}

}  // namespace banrye::fuzz
