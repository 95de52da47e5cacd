#include "harness/warm/native/in_process/virtual_files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>

#include "harness/warm/native/in_process/machine.hpp"

namespace banrye::native {

void VirtualFiles::begin_run(const Job& job, std::size_t output_limit) {
  job_ = &job;
  output_room_ = std::min(output_limit, kMostOutput);
  output_.clear();
  errors_.clear();
  files_ = {File{true, nullptr, job.input()}, File{true, &output_}, File{true, &errors_}};
}

VirtualFiles::File& VirtualFiles::file(long descriptor) {
  const auto index = static_cast<unsigned>(descriptor);
  if (index >= files_.size()) give_up();
  return files_[index];
}

long VirtualFiles::read(long descriptor, char* bytes, std::size_t size) {
  File& source = file(descriptor);
  if (!source.is_open || source.sink != nullptr) return -EBADF;
  size = std::min(size, source.content.size() - source.offset);
  std::memcpy(bytes, source.content.data() + source.offset, size);
  source.offset += size;
  return static_cast<long>(size);
}

long VirtualFiles::write(long descriptor, std::string_view bytes) {
  Buffer* sink = file(descriptor).sink;
  if (sink == nullptr) return -EBADF;
  if (bytes.size() > output_room_) give_up();
  output_room_ -= bytes.size();
  sink->append(bytes.data(), bytes.size());
  return static_cast<long>(bytes.size());
}

long VirtualFiles::status(long descriptor, struct stat& result) {
  const File& subject = file(descriptor);
  if (!subject.is_open) return -EBADF;
  result = {};
  result.st_mode = S_IFREG | 0600;
  result.st_nlink = 1;
  result.st_size = static_cast<off_t>(subject.content.size());
  result.st_blksize = 4096;
  return 0;
}

long VirtualFiles::seek(long descriptor, long offset, long whence) {
  File& source = file(descriptor);
  if (!source.is_open) return -EBADF;
  std::size_t place = offset;
  if (whence == SEEK_CUR) place += source.offset;
  if (whence == SEEK_END) place += source.content.size();
  if (source.sink != nullptr || whence > SEEK_END || place > source.content.size()) give_up();
  source.offset = place;
  return static_cast<long>(place);
}

// Empty when there is no such file.
std::optional<VirtualFiles::File> VirtualFiles::find(const char* path, long flags) {
  const bool reading = (flags & (O_ACCMODE | O_CREAT | O_TRUNC | O_DIRECTORY)) == O_RDONLY;
  std::string_view name = path;
  std::optional<File> given;
  bool has_files = false;
  job_->for_each_file([&](std::string_view file_name, std::string_view bytes) {
    has_files = true;
    if (file_name == name) given = File{true, nullptr, bytes};
  });
  if (given && reading && !name.ends_with('/')) return given;

  char target[16];
  if (!name.starts_with("/dev/")) {
    // An alias is a link to a standard stream.
    const long size = untrapped(SYS_readlinkat, AT_FDCWD, path, target, sizeof target);
    if (size == -ENOENT && reading && !has_files) return std::nullopt;
    name = {target, static_cast<std::size_t>(std::max(size, 0L))};
  }
  if (name == "/dev/stdin" && reading) return File{true, nullptr, job_->input()};
  if (name == "/dev/stdout" && (flags & O_ACCMODE) == O_WRONLY && output_.size() == 0) {
    return File{true, &output_};
  }
  give_up();
}

long VirtualFiles::open(const char* path, long flags) {
  const std::optional<File> found = find(path, flags);
  if (!found) return -ENOENT;
  long descriptor = 0;
  while (file(descriptor).is_open) ++descriptor;
  file(descriptor) = *found;
  return descriptor;
}

long VirtualFiles::duplicate(long descriptor, long target) {
  if (!file(descriptor).is_open) return -EBADF;
  file(target) = file(descriptor);
  return target;
}

long VirtualFiles::close(long descriptor) {
  if (!file(descriptor).is_open) return -EBADF;
  file(descriptor) = {};
  return 0;
}

}  // namespace banrye::native
