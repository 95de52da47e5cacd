#pragma once

#include <sys/stat.h>

#include <array>
#include <optional>
#include <string_view>

#include "harness/warm/native/buffer.hpp"
#include "harness/warm/native/job.hpp"

namespace banrye::native {

// A run's descriptors, kept in memory. Each method does what its system call would, and returns
// its result or -errno. Whatever they cannot imitate ends the worker.
class VirtualFiles {
 public:
  // `job` outlives the run.
  void begin_run(const Job& job, std::size_t output_limit);

  std::string_view output() const { return output_.view(); }
  std::string_view errors() const { return errors_.view(); }

  long read(long descriptor, char* bytes, std::size_t size);
  long write(long descriptor, std::string_view bytes);
  long status(long descriptor, struct stat& result);
  long seek(long descriptor, long offset, long whence);
  long open(const char* path, long flags);
  long duplicate(long descriptor, long target);
  long close(long descriptor);

 private:
  struct File {
    bool is_open = false;
    Buffer* sink = nullptr;  // null for a file to read
    std::string_view content;
    std::size_t offset = 0;
  };

  File& file(long descriptor);
  std::optional<File> find(const char* path, long flags);

  static constexpr std::size_t kMostOutput = std::size_t{8} << 20;

  const Job* job_ = nullptr;
  std::size_t output_room_ = 0;
  std::array<File, 8> files_;
  Buffer output_{kMostOutput};
  Buffer errors_{kMostOutput};
};

}  // namespace banrye::native
