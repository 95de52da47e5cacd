#include "harness/warm/native/kernel.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <csignal>
#include <ctime>

extern "C" pid_t __fork();

namespace banrye::native {

void quit() {
  _exit(1);
}

char* reserve_pages(std::size_t size, Sharing sharing) {
  const int flags = (sharing == Sharing::none ? MAP_PRIVATE : MAP_SHARED) | MAP_NORESERVE;
  void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, flags | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) quit();
  return static_cast<char*>(pages);
}

void read_exactly(int descriptor, char* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const long count = kernel(SYS_read, descriptor, bytes + done, size - done);
    if (count <= 0) quit();
    done += count;
  }
}

void write_exactly(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const long count = kernel(SYS_write, descriptor, bytes.data(), bytes.size());
    if (count <= 0) quit();
    bytes.remove_prefix(count);
  }
}

std::size_t file_size(int descriptor) {
  struct stat status {};
  kernel(SYS_fstat, descriptor, &status);
  return status.st_size;
}

pid_t start_child() {
  const pid_t child = __fork();
  if (child < 0) quit();
  if (child == 0) kernel(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
  return child;
}

std::int64_t cpu_microseconds_of(pid_t process) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(process, &clock) == 0) kernel(SYS_clock_gettime, clock, &used);
  return used.tv_sec * 1'000'000 + used.tv_nsec / 1000;
}

}  // namespace banrye::native
