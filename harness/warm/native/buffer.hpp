#pragma once

#include <cstring>
#include <string_view>

#include "harness/warm/native/kernel.hpp"

namespace banrye::native {

// Bytes outside the heap, which belongs to the solution. A buffer lasts as long as the process,
// and outgrowing it ends the process.
class Buffer {
 public:
  explicit Buffer(std::size_t capacity, Sharing sharing = Sharing::none)
      : bytes_(reserve_pages(capacity, sharing)), capacity_(capacity) {}
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  char* data() const { return bytes_; }
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }
  std::string_view view() const { return {bytes_, size_}; }

  void clear() { size_ = 0; }
  // Returns the start of the new bytes.
  char* extend(std::size_t count) {
    if (count > capacity_ - size_) quit();
    size_ += count;
    return bytes_ + size_ - count;
  }
  void append(const char* bytes, std::size_t count) { std::memcpy(extend(count), bytes, count); }
  const char* append_c_string(std::string_view text) {
    const char* start = bytes_ + size_;
    append(text.data(), text.size());
    *extend(1) = '\0';
    return start;
  }

 private:
  char* bytes_;
  std::size_t capacity_;
  std::size_t size_ = 0;
};

}  // namespace banrye::native
