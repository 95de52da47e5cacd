#include "harness/suite/goals.hpp"

#include <algorithm>

#include "harness/diagnose/diagnose.hpp"

namespace banrye {

const std::string& Goals::name(std::size_t goal) const {
  return is_fault(goal) ? faults_[goal].name : situations_[goal - faults()].name;
}

const std::string& Goals::detail(std::size_t goal) const {
  return is_fault(goal) ? faults_[goal].mistake : situations_[goal - faults()].shape;
}

std::vector<std::size_t> Goals::met_by(const Case& tried) const {
  std::vector<std::size_t> met;
  for (std::size_t fault = 0; fault < faults(); ++fault) {
    if (exposes(problem_.run_fault(fault, tried.input), tried)) met.push_back(fault);
  }
  for (const std::size_t situation : problem_.situations_in(tried.input)) {
    met.push_back(faults() + situation);
  }
  std::sort(met.begin(), met.end());
  met.erase(std::unique(met.begin(), met.end()), met.end());
  return met;
}

std::vector<std::size_t> Goals::missed_by(std::span<const Case> cases) const {
  std::vector<bool> met(size());
  for (const Case& tried : cases) {
    for (const std::size_t goal : met_by(tried)) met[goal] = true;
  }
  std::vector<std::size_t> missed;
  for (std::size_t goal = 0; goal < size(); ++goal) {
    if (!met[goal]) missed.push_back(goal);
  }
  return missed;
}

}  // namespace banrye
