#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "harness/suite/suite.hpp"

namespace banrye {

enum class SuiteFormat { plain, oj, kattis };

// What a Kattis package holds beside its data.
struct PackageParts {
  std::string title;
  std::string statement;  // LaTeX
  std::string validator;  // C++
  std::string solution;   // C++, a right one
};

// Writes the cases, and `cases.tsv` with each one's file and purpose. An earlier suite in `folder`
// is replaced. Throws UsageError, before writing anything, rather than overwrite any other file.
void write_suite(std::span<const SuiteCase> cases, SuiteFormat format, const PackageParts& package,
                 const std::filesystem::path& folder);

}  // namespace banrye
