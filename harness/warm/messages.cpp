#include "harness/warm/messages.hpp"

#include <algorithm>
#include <limits>

#include "harness/base/files.hpp"
#include "harness/warm/protocol.hpp"

namespace banrye {
namespace {

constexpr std::size_t kFullBatchBytes = 2 * kMebibyte;

wire::Word saturated_word(double value) {
  return static_cast<wire::Word>(
      std::clamp<double>(value, 0, std::numeric_limits<wire::Word>::max()));
}

RunResult::Ending run_ending(protocol::Ending ending) {
  switch (ending) {
    case protocol::Ending::exited:
      return RunResult::Ending::exited;
    case protocol::Ending::signalled:
      return RunResult::Ending::signalled;
    case protocol::Ending::memory_limit:
      return RunResult::Ending::memory_limit;
    case protocol::Ending::output_limit:
      return RunResult::Ending::output_limit;
    default:
      return RunResult::Ending::time_limit;
  }
}

// False for a file that nobody asked for.
bool decode_collected(wire::Reader& reader, std::span<const std::string> wanted,
                      std::vector<ScratchFile>& collected) {
  const wire::Word count = reader.word();
  if (count > wanted.size()) return false;
  for (wire::Word index = 0; index < count; ++index) {
    const std::string_view name = reader.blob();
    if (std::find(wanted.begin(), wanted.end(), name) == wanted.end()) return false;
    collected.push_back({std::string(name), std::string(reader.blob())});
  }
  return true;
}

}  // namespace

std::size_t encode_batch(std::span<const Invocation> batch, const Limits& limits,
                         std::string& message) {
  message.clear();
  wire::Writer writer(message);
  const std::size_t start = writer.reserve_word();
  writer.word(saturated_word(limits.cpu_seconds * 1e6));
  writer.word(saturated_word(static_cast<double>(limits.memory_bytes) / 1024));
  writer.word(saturated_word(static_cast<double>(limits.output_bytes)));
  const std::size_t count_place = writer.reserve_word();
  std::size_t count = 0;
  for (; count < batch.size() && message.size() < kFullBatchBytes; ++count) {
    const Invocation& invocation = batch[count];
    writer.blob(invocation.input);
    writer.blobs(invocation.arguments);
    writer.word(invocation.files.size());
    for (const ScratchFile& file : invocation.files) {
      writer.blob(file.name);
      writer.blob(file.bytes);
    }
    writer.blobs(invocation.collect);
  }
  writer.set_word(count_place, count);
  writer.end_blob(start);
  return count;
}

std::size_t largest_reply(const Limits& limits) {
  // Output, errors and collected files may each come near the limit.
  return 3 * std::min(limits.output_bytes, 1024 * kMebibyte) + kMebibyte;
}

HostState decode_reply(std::string_view reply, const Invocation& invocation, const Limits& limits,
                       RunResult& result) {
  wire::Reader reader(reply);
  const protocol::ReplyHead head{protocol::Ending{reader.word()}, reader.word(), reader.word(),
                                 reader.word(), reader.word()};
  const std::string_view output = reader.blob();
  const std::string_view errors = reader.blob();
  if (head.ending >= protocol::Ending::unfit ||
      !decode_collected(reader, invocation.collect, result.collected) || !reader.ok() ||
      !reader.rest().empty()) {
    return HostState::unfit;
  }
  result.ending = run_ending(head.ending);
  result.code = static_cast<int>(head.code);
  result.cpu_seconds = head.cpu_microseconds * 1e-6;
  result.peak_bytes = std::size_t{head.peak_kibibytes} * 1024;
  result.stalled = head.ending == protocol::Ending::stalled;
  result.output = output.substr(0, limits.output_bytes);
  if (!errors.empty()) result.errors = errors.substr(0, limits.output_bytes - result.output.size());
  if (head.ending == protocol::Ending::exited &&
      output.size() + errors.size() > limits.output_bytes) {
    // The host took this run for a good one, and has gone on with the batch.
    result.ending = RunResult::Ending::output_limit;
    return HostState::spent;
  }
  return head.spent != 0 ? HostState::spent : HostState::ready;
}

}  // namespace banrye
