// Holds each blog engine to its original. properties/ does so on generated inputs too.

#include <gtest/gtest.h>

#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "games/link/print.hpp"
#include "games/link/read.hpp"
#include "games/puyo/print.hpp"
#include "games/puyo/read.hpp"
#include "reference/blog_originals/originals.hpp"
#include "reference/link/blog.hpp"
#include "reference/puyo/blog.hpp"
#include "reference/puyo/engine.hpp"
#include "tests/engines/support.hpp"

#ifndef BANRYE_BLOG_PROGRAMS
#define BANRYE_BLOG_PROGRAMS ""
#endif

namespace banrye::engines_test {
namespace {

class BlogOriginals : public testing::Test {
 protected:
  void SetUp() override {
    if (blog_originals::kPuyo == nullptr) GTEST_SKIP() << "BANRYE_BLOG_DIR is not set";
  }
};

std::string output_of_process(const std::string& game, const std::filesystem::path& input) {
  const std::string command =
      "\"" BANRYE_BLOG_PROGRAMS "/blog_" + game + "\" < \"" + input.string() + '"';
  std::FILE* const pipe = popen(command.c_str(), "r");
  std::string output;
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
  EXPECT_EQ(pclose(pipe), 0) << command;
  return output;
}

TEST_F(BlogOriginals, PuyoAnswersTheRegressionCasesAlikeInAllThreeForms) {
  for (const auto& [path, input, answer] : regression_cases_of("puyo")) {
    const std::string expected = output_of_process("puyo", path);
    EXPECT_EQ(expected, answer) << path;
    EXPECT_EQ(blog_originals::kPuyo(input), expected) << path;
    EXPECT_EQ(puyo::print_answer(puyo::blog::count_steps(puyo::parse(input).value())), expected);
  }
}

TEST_F(BlogOriginals, LinkAnswersTheRegressionCasesAlikeInAllThreeForms) {
  for (const auto& [path, input, answer] : regression_cases_of("link")) {
    const std::string expected = output_of_process("link", path);
    if (path.stem() == "same-cell") EXPECT_NE(expected, answer);
    EXPECT_EQ(blog_originals::kLink(input), expected) << path;
    EXPECT_EQ(answer_by(link::blog::play, link::parse(input).value()), expected) << path;
  }
}

TEST_F(BlogOriginals, PuyoEngineLetsFloatingPuyosFallFirstAsItsOriginalDoes) {
  SeededChoices choices(1);
  int unlike_the_reference = 0;
  for (int i = 0; i < 3000; ++i) {
    const puyo::Field field = scattered_field(choices);
    const int steps = puyo::blog::count_steps(field);
    ASSERT_EQ(puyo::print_answer(steps), blog_originals::kPuyo(puyo::print(field)))
        << puyo::print(field);
    unlike_the_reference += steps != puyo::reference::count_steps(field) ? 1 : 0;
  }
  EXPECT_GT(unlike_the_reference, 100);
}

TEST_F(BlogOriginals, LinkEngineEndsEveryShortGameAsItsOriginalDoes) {
  for (const auto& [symbols, moves] : {std::pair{"AAAA", 3}, {"AABB", 3}, {"ABBA", 4}}) {
    for_each_move_list(symbols, moves, [](const link::Game& game) {
      if (HasFailure()) return;
      const std::string input = link::print({&game, 1});
      EXPECT_EQ(answer_by(link::blog::play, {game}), blog_originals::kLink(input)) << input;
    });
  }
}

}  // namespace
}  // namespace banrye::engines_test
