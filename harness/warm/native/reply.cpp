#include "harness/warm/native/reply.hpp"

#include <algorithm>
#include <cstddef>

#include "harness/warm/native/names.hpp"
#include "harness/warm/native/probe.hpp"

namespace banrye::native {

ReplyWriter::ReplyWriter(Buffer& replies, const protocol::ReplyHead& head)
    : replies_(replies), writer_(replies), start_(writer_.reserve_word()) {
  replies.append(reinterpret_cast<const char*>(&head), sizeof head);
}

void ReplyWriter::add_stream(int descriptor, std::size_t limit) {
  const std::size_t size = std::min(file_size(descriptor), limit);
  writer_.word(size);
  if (size > 0) kernel(SYS_pread64, descriptor, replies_.extend(size), size, 0);
}

void ReplyWriter::begin_files(const Job& job) {
  file_count_place_ = writer_.reserve_word();
  if (write_probe == nullptr) return;
  job.for_each_name_to_collect([&](std::string_view name) {
    if (name != kProbeFile) return;
    begin_file(name);
    const std::size_t record = writer_.reserve_word();
    write_probe(replies_);
    writer_.end_blob(record);
  });
}

void ReplyWriter::add_file(std::string_view name, int descriptor, std::size_t limit) {
  begin_file(name);
  add_stream(descriptor, limit);
}

void ReplyWriter::begin_file(std::string_view name) {
  writer_.set_word(file_count_place_, ++file_count_);
  writer_.blob(name);
}

void ReplyWriter::mark_host_spent() {
  writer_.set_word(start_ + sizeof(wire::Word) + offsetof(protocol::ReplyHead, spent), 1);
}

void write_bare_reply(Buffer& replies, const protocol::ReplyHead& head) {
  ReplyWriter reply(replies, head);
  reply.add_stream({});
  reply.add_stream({});
  wire::Writer(replies).word(0);
  reply.finish();
}

void set_cpu_times(char* begin, const char* end, wire::Word microseconds) {
  wire::Reader reader({begin, end});
  for (auto reply = reader.blob(); reply.size() >= sizeof(protocol::ReplyHead);
       reply = reader.blob()) {
    char* head = begin + (reply.data() - begin);
    std::memcpy(head + offsetof(protocol::ReplyHead, cpu_microseconds), &microseconds,
                sizeof microseconds);
  }
}

}  // namespace banrye::native
