#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problems/folder/programs/checkers.hpp"
#include "problems/folder/programs/remarks.hpp"

namespace banrye::folder {

// The program whose answers are right: reference.*, or a package's first accepted submission that
// builds here and agrees with the package's data. Using it where there is none is a HarnessError.
class Reference {
 public:
  Reference(const Layout& layout, Isolation isolation, Checkers& checkers, WarningLog& log);

  bool exists() { return chosen() != nullptr; }
  OwnProgram& program();

  // A run that fails is a HarnessError.
  std::string answer_fresh(std::string_view input);
  std::vector<std::string> answer_each(std::span<const std::string_view> inputs);

  // The CPU time of the slowest accepted submission that can run here, on any test.
  std::optional<double> slowest_seconds();

 private:
  OwnProgram* chosen();
  std::string why_unfit(OwnProgram& candidate);
  std::string output_of(RunResult run, std::string_view input);

  const Layout& layout_;
  OwnPrograms candidates_;
  Checkers& checkers_;
  WarningLog& log_;
  Lazy<OwnProgram*> chosen_;
};

}  // namespace banrye::folder
