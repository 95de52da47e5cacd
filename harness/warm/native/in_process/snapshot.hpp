#pragma once

#include <link.h>

#include <array>
#include <cstddef>
#include <span>

#include "harness/warm/native/buffer.hpp"

namespace banrye::native {

inline constexpr std::size_t kPageBytes = 4096;

// All memory that a run can write, as it was before the first run: the data of the program and its
// libraries, thread-local variables, the heap and a stack.
//
// Pages start cold, which is write-protected. The first write to one faults; it is then saved and
// stays hot: writable, and copied back after every run. So a run costs what it touches, whatever
// the size of its arrays.
class Snapshot {
 public:
  Snapshot();

  // Its unwritten bytes are not zero, like those of a real stack.
  char* stack_top() const;

  // Protects the pages. From here on, SIGSEGV must lead to save_page().
  void arm();
  // False unless `address` is in a cold page and there is room for one more hot one.
  bool save_page(char* address);
  void restore();

 private:
  struct Region {
    char* begin;
    char* end;
    int cold_access;
  };

  void add_module(const dl_phdr_info& module);
  void add_region(std::uintptr_t begin, std::uintptr_t end, int cold_access);
  void add_heap();
  void add_copy(void* bytes, std::size_t size);
  std::span<const Region> regions() const { return {regions_.data(), region_count_}; }

  static constexpr std::size_t kMostHotPages = 4096;

  std::array<Region, 64> regions_;
  std::size_t region_count_ = 0;
  char* stack_;
  std::array<char*, kMostHotPages> hot_;
  std::size_t hot_count_ = 0;
  std::size_t hot_after_first_run_ = 0;  // since the pages were last cold
  Buffer saved_pages_{kMostHotPages * kPageBytes};
  // What shares its pages with the kernel or the host, and so is copied back whole.
  std::array<std::span<char>, 64> copies_;
  std::size_t copy_count_ = 0;
  Buffer saved_copies_{std::size_t{1} << 20};
};

}  // namespace banrye::native
