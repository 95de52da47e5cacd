#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "harness/warm/native/buffer.hpp"

namespace banrye::native {

// The places where a run can leave files.
class Scratch {
 public:
  // Takes what the working folder holds now as its clean state.
  Scratch();

  void place(std::string_view name, std::string_view bytes);
  // A descriptor for the caller to close; -1 unless `name` is a regular file.
  int open_regular(std::string_view name);

  // False when something is left that only a new sandbox gets rid of.
  bool clean();

 private:
  template <class Keep>
  static bool sweep(int parent, const char* name, int depth, const Keep& keep);
  static std::uint64_t shared_folders_stamp();

  std::array<std::uint64_t, 64> originals_{};
  std::size_t original_count_ = 0;
  std::uint64_t shared_stamp_ = shared_folders_stamp();
  Buffer path_{4096};
};

}  // namespace banrye::native
