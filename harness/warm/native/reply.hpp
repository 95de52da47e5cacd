#pragma once

#include <string_view>

#include "harness/warm/native/buffer.hpp"
#include "harness/warm/native/job.hpp"

namespace banrye::native {

// Appends one reply to a buffer. The calls come in the order of their declarations.
class ReplyWriter {
 public:
  ReplyWriter(Buffer& replies, const protocol::ReplyHead& head);

  // Twice: output, then errors.
  void add_stream(std::string_view bytes) { writer_.blob(bytes); }
  void add_stream(int descriptor, std::size_t limit);
  // The probe's record, if `job` asks for it.
  void begin_files(const Job& job);
  void add_file(std::string_view name, int descriptor, std::size_t limit);
  void mark_host_spent();
  void finish() { writer_.end_blob(start_); }

 private:
  void begin_file(std::string_view name);

  Buffer& replies_;
  wire::Writer<Buffer> writer_;
  std::size_t start_;
  std::size_t file_count_place_ = 0;
  wire::Word file_count_ = 0;
};

// A reply with no output.
void write_bare_reply(Buffer& replies, const protocol::ReplyHead& head);

// Gives each of the replies in [begin, end) this CPU time.
void set_cpu_times(char* begin, const char* end, wire::Word microseconds);

}  // namespace banrye::native
