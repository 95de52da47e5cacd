#include "harness/base/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

#include "harness/base/errors.hpp"

namespace banrye {
namespace {

std::atomic<int> stop_requests{0};

void request_stop(int /*signal*/) {
  if (stop_requests.fetch_add(1) > 0) _exit(130);
}

}  // namespace

void install_signal_handlers() {
  // Without SA_RESTART, so that a blocked read of standard input returns.
  struct sigaction action {};
  action.sa_handler = request_stop;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
  action.sa_handler = SIG_IGN;
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaction(signal, &action, nullptr);
}

bool interrupt_requested() {
  return stop_requests.load(std::memory_order_relaxed) > 0;
}

void throw_if_interrupted() {
  if (interrupt_requested()) throw Interrupted();
}

}  // namespace banrye
