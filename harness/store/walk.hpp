#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace banrye {

// The files under `folder` in name order, but for hidden ones and those in subfolders that `enter`
// turns down. Links are followed, each folder once; a broken link counts as a file, so that it
// is reported. Throws UsageError for a folder that cannot be listed.
std::vector<std::filesystem::path> files_under(
    const std::filesystem::path& folder,
    const std::function<bool(const std::filesystem::path&)>& enter);

}  // namespace banrye
