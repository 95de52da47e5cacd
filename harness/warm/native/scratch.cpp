#include "harness/warm/native/scratch.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

namespace banrye::native {
namespace {

constexpr int kDeepestFolder = 16;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  return (hash ^ value) * 0x100000001b3;
}

std::uint64_t identity(const dirent64& entry) {
  std::uint64_t hash = mixed(entry.d_ino << 8, entry.d_type);
  for (const char letter : std::string_view(entry.d_name)) hash = mixed(hash, letter);
  return hash;
}

}  // namespace

// Removes every entry below `name` that `keep` refuses. It never follows a link.
template <class Keep>
bool Scratch::sweep(int parent, const char* name, int depth, const Keep& keep) {
  if (depth > kDeepestFolder) return false;
  const int folder = static_cast<int>(kernel(SYS_openat, parent, name, O_DIRECTORY | O_NOFOLLOW));
  if (folder < 0) return false;
  bool swept = true;
  alignas(dirent64) char entries[1024];
  for (long size = 0; (size = kernel(SYS_getdents64, folder, entries, sizeof entries)) > 0;) {
    for (long place = 0; place < size;) {
      const auto& entry = *reinterpret_cast<const dirent64*>(entries + place);
      place += entry.d_reclen;
      const std::string_view entry_name = entry.d_name;
      if (entry_name == "." || entry_name == "..") continue;
      const bool is_folder = entry.d_type == DT_DIR;
      if (is_folder) swept &= sweep(folder, entry.d_name, depth + 1, keep);
      if (keep(identity(entry))) continue;
      swept &= kernel(SYS_unlinkat, folder, entry.d_name, is_folder ? AT_REMOVEDIR : 0) == 0;
    }
  }
  kernel(SYS_close, folder);
  return swept;
}

Scratch::Scratch() {
  sweep(AT_FDCWD, ".", 0, [&](std::uint64_t entry) {
    if (original_count_ == originals_.size()) quit();
    originals_[original_count_++] = entry;
    return true;
  });
}

// Without the sandbox these are the machine's own, so they are watched and never swept.
std::uint64_t Scratch::shared_folders_stamp() {
  std::uint64_t stamp = 0;
  for (const char* folder : {"/tmp", "/dev/shm"}) {
    struct stat status {};
    kernel(SYS_newfstatat, AT_FDCWD, folder, &status, 0);
    stamp = mixed(mixed(stamp, status.st_size), status.st_nlink);
  }
  return stamp;
}

void Scratch::place(std::string_view name, std::string_view bytes) {
  path_.clear();
  for (const char letter : name) {
    if (letter == '/') {
      path_.data()[path_.size()] = '\0';
      kernel(SYS_mkdirat, AT_FDCWD, path_.data(), 0777);
    }
    path_.append(&letter, 1);
  }
  if (name.ends_with('/')) return;
  path_.append("", 1);
  const long file = kernel(SYS_openat, AT_FDCWD, path_.data(), O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (file < 0) quit();
  write_exactly(static_cast<int>(file), bytes);
  kernel(SYS_close, file);
}

int Scratch::open_regular(std::string_view name) {
  path_.clear();
  const char* path = path_.append_c_string(name);
  struct stat status {};
  kernel(SYS_newfstatat, AT_FDCWD, path, &status, AT_SYMLINK_NOFOLLOW);
  if (!S_ISREG(status.st_mode)) return -1;
  return static_cast<int>(kernel(SYS_openat, AT_FDCWD, path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK));
}

bool Scratch::clean() {
  std::size_t kept = 0;
  const bool swept = sweep(AT_FDCWD, ".", 0, [&](std::uint64_t entry) {
    const bool original =
        std::count(originals_.begin(), originals_.begin() + original_count_, entry);
    kept += original ? 1 : 0;
    return original;
  });
  return swept && kept == original_count_ && shared_folders_stamp() == shared_stamp_;
}

}  // namespace banrye::native
