#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "problems/folder/programs/known_tests.hpp"
#include "problems/folder/programs/own_program.hpp"

namespace banrye::folder {

// Judges outputs: by the problem's checkers, all of which must accept, or else by comparing them.
class Checkers {
 public:
  // Throws UsageError for flags or a tolerance that could have no effect.
  Checkers(const Layout& layout, Isolation isolation, std::optional<double> tolerance,
           KnownTests& tests);

  const OwnPrograms& programs() const { return programs_; }

  // The rejection of a lone case is a fresh process's. A checker that fails, or that rejects the
  // reference's own answer, is a HarnessError.
  std::vector<Judgement> judge(std::span<const Case> cases,
                               std::span<const std::string_view> outputs);
  // Whether an output, given as the answer file, is accepted as an output too.
  bool takes_as_answer(const Case& answered);

 private:
  struct Question {
    const Case* asked;
    std::string_view output;
    const Arguments* arguments;
  };

  Judgement compare(const Question& question) const;
  std::vector<Judgement> ask(OwnProgram& checker, std::span<const Question> questions,
                             bool confirm);
  std::vector<Judgement> ask_all(std::span<const Question> questions, bool confirm);
  void require_answer_accepted(const Case& rejected);
  std::vector<Judgement> judge_only(std::span<const Case> cases,
                                    std::span<const std::string_view> outputs);

  const Layout& layout_;
  OwnPrograms programs_;
  std::optional<double> tolerance_;
  KnownTests& tests_;
};

}  // namespace banrye::folder
