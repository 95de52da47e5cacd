#include "harness/store/walk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "harness/base/errors.hpp"

namespace banrye {

std::vector<std::filesystem::path> files_under(
    const std::filesystem::path& folder,
    const std::function<bool(const std::filesystem::path&)>& enter) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  std::set<fs::path> entered;
  for (std::set<fs::path> waiting = {folder}; !waiting.empty();) {
    const fs::path current = waiting.extract(waiting.begin()).value();
    std::error_code error;
    const fs::directory_iterator entries(current, error);
    if (error)
      throw UsageError(fmt::format("cannot list {}: {}", current.string(), error.message()));
    if (!entered.insert(fs::canonical(current)).second) continue;
    for (const fs::directory_entry& entry : entries) {
      if (entry.path().filename().string().starts_with('.')) continue;
      if (entry.is_directory(error)) {
        if (enter(entry.path())) waiting.insert(entry.path());
      } else if (!entry.is_other(error)) {
        files.push_back(entry.path());
      }
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace banrye
