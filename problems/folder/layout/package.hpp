#pragma once

#include "problems/folder/layout/layout.hpp"
#include "problems/folder/layout/settings.hpp"

namespace banrye::folder {

// Whether problem.yaml is of the Kattis format from before versions had dates.
bool is_legacy(const Settings& problem);

// Completes `layout`, which has its limits and submissions, with what only a package has.
void read_package(const Settings& problem, Layout& layout);

}  // namespace banrye::folder
