#include "harness/warm/host_channel.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>

#include "harness/base/errors.hpp"

namespace banrye {
namespace {

constexpr int kPipeBytes = 256 << 10;

int checked_for_host(int outcome) {
  if (outcome < 0) {
    throw HarnessError(fmt::format("cannot connect a warm runner: {}", std::strerror(errno)));
  }
  return outcome;
}

}  // namespace

HostChannel::Pipe::Pipe() {
  int ends[2];
  checked_for_host(pipe2(ends, O_CLOEXEC));
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
  fcntl(ends[0], F_SETPIPE_SZ, kPipeBytes);  // a refusal only costs context switches
}

HostChannel::HostChannel() {
  for (Descriptor& stream : streams_) {
    stream = Descriptor(checked_for_host(memfd_create("stream", MFD_CLOEXEC)));
  }
  checked_for_host(fcntl(streams_[STDOUT_FILENO].get(), F_SETFL, O_APPEND));
  checked_for_host(fcntl(streams_[STDERR_FILENO].get(), F_SETFL, O_APPEND));
  checked_for_host(fcntl(batches_.write_end.get(), F_SETFL, O_NONBLOCK));
  checked_for_host(fcntl(replies_.read_end.get(), F_SETFL, O_NONBLOCK));
}

std::vector<int> HostChannel::host_descriptors() const {
  return {streams_[0].get(), streams_[1].get(), streams_[2].get(), batches_.read_end.get(),
          replies_.write_end.get()};
}

bool HostChannel::exchange(double seconds, int wake) {
  const bool sent = transmit();
  pollfd watched[] = {{replies_.read_end.get(), POLLIN},
                      {unsent_.empty() ? -1 : batches_.write_end.get(), POLLOUT},
                      {wake, POLLIN}};
  poll(watched, std::size(watched), static_cast<int>(std::ceil(seconds * 1000)));
  return (watched[0].revents != 0 && receive()) || sent || watched[1].revents != 0;
}

bool HostChannel::transmit() {
  if (unsent_.empty()) return false;
  const ssize_t count = write(batches_.write_end.get(), unsent_.data(), unsent_.size());
  unsent_.remove_prefix(std::max<ssize_t>(count, 0));
  return count > 0;
}

bool HostChannel::receive() {
  if (begin_ > 0) {
    std::memmove(inbox_.data(), inbox_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  if (inbox_.size() < end_ + kPipeBytes) inbox_.resize(end_ + kPipeBytes);
  const ssize_t count = read(replies_.read_end.get(), inbox_.data() + end_, kPipeBytes);
  end_ += std::max<ssize_t>(count, 0);
  return count > 0;
}

std::size_t HostChannel::stream_size(int stream) const {
  struct stat status {};
  checked_for_host(fstat(streams_.at(stream).get(), &status));
  return status.st_size;
}

std::string HostChannel::stream_text(int stream, std::size_t limit) const {
  std::string text(std::min(stream_size(stream), limit), '\0');
  text.resize(std::max<ssize_t>(pread(streams_.at(stream).get(), text.data(), text.size(), 0), 0));
  return text;
}

}  // namespace banrye
