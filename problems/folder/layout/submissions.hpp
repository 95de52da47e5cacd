#pragma once

#include <string>
#include <string_view>

#include "problems/folder/layout/layout.hpp"

namespace banrye::folder {

// Adds what is under submissions/ to `layout`, each with the verdicts that its folder and
// submissions.yaml promise. In a package, the accepted ones become candidates for the reference.
void read_submissions(bool legacy, Layout& layout);

// Whether `pattern`, with * and {a,b}, matches `path` or a folder above it.
bool glob_matches(const std::string& pattern, const std::filesystem::path& path);

}  // namespace banrye::folder
