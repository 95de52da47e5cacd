#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/text/decode.hpp"
#include "problems/folder/programs/known_tests.hpp"
#include "problems/folder/programs/own_program.hpp"
#include "problems/folder/programs/remarks.hpp"

namespace banrye::folder {

// Why an input is illegal, in the words of the validator that said so.
struct Objection {
  OwnProgram* validator = nullptr;
  RunResult run;

  Reading as_reading() const;
  // Throws HarnessError, for an input that the problem itself supplied as `origin`.
  [[noreturn]] void fail(std::string_view origin, std::string_view input) const;
};

// The input validators that can run here. With none, every input passes.
class Validators {
 public:
  Validators(const Layout& layout, Isolation isolation, KnownTests& tests, WarningLog& log);

  const OwnPrograms& programs() const { return programs_; }
  bool any_runs() { return !runnable().empty(); }

  // By warm runs.
  std::vector<bool> screen(std::span<const std::string_view> inputs);
  // The least tidied reading of a file that fresh processes accept, or else the objection to it.
  // A validator that crashes or hangs is a HarnessError.
  std::pair<text::Decoded, std::optional<Objection>> choose_text(std::string_view bytes);
  // The first of these inputs, which should all be legal, that is not.
  std::optional<std::pair<std::size_t, Objection>> first_illegal(
      std::span<const std::string_view> inputs);

 private:
  const std::vector<OwnProgram*>& runnable();
  std::optional<Objection> object_to(std::string_view input);
  bool accepts(const RunResult& run) const;

  OwnPrograms programs_;
  int status_for_valid_;
  KnownTests& tests_;
  WarningLog& log_;
  Lazy<std::vector<OwnProgram*>> runnable_;
};

}  // namespace banrye::folder
