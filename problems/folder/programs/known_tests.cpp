#include "problems/folder/programs/known_tests.hpp"

#include <algorithm>
#include <utility>

#include "games/text/decode.hpp"
#include "harness/base/files.hpp"
#include "harness/base/hash.hpp"
#include "problems/folder/programs/tidying.hpp"

namespace banrye::folder {

const Test* KnownTests::find(std::string_view input) {
  const auto& by_digest = by_digest_.get([&] {
    std::map<std::string, const Test*> tests;
    for (const Test& test : layout_.tests) {
      tests.emplace(sha256(canonical_text(read_file(test.input)).text), &test);
    }
    return tests;
  });
  const auto found = by_digest.find(sha256(input));
  return found == by_digest.end() ? nullptr : found->second;
}

std::span<const Arguments> KnownTests::arguments_for(std::string_view input, Side side) {
  const auto own = side == Side::input ? &Test::input_arguments : &Test::output_arguments;
  const std::vector<Arguments>& all =
      side == Side::input ? layout_.input_arguments : layout_.output_arguments;
  if (const Test* test = layout_.is_package() ? find(input) : nullptr) return {&(test->*own), 1};
  return all;
}

std::vector<bool> KnownTests::passing(std::span<const std::string_view> inputs, Side side,
                                      const std::function<Attempts(Attempts)>& sift) {
  std::vector<std::span<const Arguments>> choices;
  choices.reserve(inputs.size());
  for (const std::string_view input : inputs) choices.push_back(arguments_for(input, side));
  std::vector<bool> passed(inputs.size());
  for (std::size_t round = 0;; ++round) {
    Attempts attempts;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!passed[i] && round < choices[i].size()) attempts.push_back({i, &choices[i][round]});
    }
    if (attempts.empty()) return passed;
    for (const Attempt& attempt : sift(std::move(attempts))) passed[attempt.index] = true;
  }
}

Case load_test(const Test& test) {
  return {canonical_text(read_file(test.input)).text,
          test.answer.empty() ? "" : text::decode(read_file(test.answer)).text};
}

}  // namespace banrye::folder
