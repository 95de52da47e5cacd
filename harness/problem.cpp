#include "harness/problem.hpp"

#include "harness/compare/exact.hpp"

namespace banrye {

std::vector<Judgement> Problem::judge(std::span<const Case> cases,
                                      std::span<const std::string_view> outputs) const {
  std::vector<Judgement> judgements;
  judgements.reserve(outputs.size());
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    judgements.push_back(compare_exactly(cases[i].answer, outputs[i]));
  }
  return judgements;
}

}  // namespace banrye
