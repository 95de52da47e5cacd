#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <string_view>

// The host calls the kernel by number. A solution's own `int read()` or `int pipe[9][9]` replaces
// the C library's function of that name for every library in the process.
namespace banrye::native {

template <class... Arguments>
long kernel(long number, Arguments... arguments) {
  return syscall(number, (long)arguments...);  // pointers and numbers alike
}

// banrye then moves to a slower tier.
[[noreturn]] void quit();

enum class Sharing { none, with_children };

// Zeroed pages that cost nothing until they are touched.
char* reserve_pages(std::size_t size, Sharing sharing);

// These two quit on any failure.
void read_exactly(int descriptor, char* bytes, std::size_t size);
void write_exactly(int descriptor, std::string_view bytes);

std::size_t file_size(int descriptor);

// A child that dies with this process; 0 in the child.
pid_t start_child();

// Of all its threads.
std::int64_t cpu_microseconds_of(pid_t process);

}  // namespace banrye::native
