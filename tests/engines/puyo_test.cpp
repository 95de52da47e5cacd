// The counts of whole boxes of fields are pinned in properties/small_worlds.cpp.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <vector>

#include "games/puyo/print.hpp"
#include "games/puyo/read.hpp"
#include "optimized/puyo/batch.hpp"
#include "optimized/puyo/engine.hpp"
#include "reference/puyo/blog.hpp"
#include "reference/puyo/engine.hpp"
#include "tests/engines/support.hpp"

namespace banrye::puyo {
namespace {

using optimized::PackedField;

// The lowest rows of a field, as they look.
Field drawn(std::initializer_list<std::string> rows) {
  Field field;
  int row = static_cast<int>(rows.size());
  for (const std::string& letters : rows) {
    --row;
    for (int column = 0; column < kColumns; ++column) {
      field.at(column, row) = static_cast<Cell>(std::string(".RGBPY").find(letters[column]));
    }
  }
  return field;
}

TEST(PuyoEngines, GiveTheAnswersOfTheRegressionCases) {
  for (const auto& [path, input, answer] : engines_test::regression_cases_of("puyo")) {
    SCOPED_TRACE(path);
    const Field field = parse(input).value();
    const PackedField packed = optimized::pack(field);
    EXPECT_EQ(print_answer(reference::count_steps(field)), answer);
    EXPECT_EQ(print_answer(blog::count_steps(field)), answer);
    EXPECT_EQ(print_answer(optimized::count_steps(field)), answer);
    for (const auto& backend : optimized::single_backends()) {
      EXPECT_EQ(print_answer(backend.count_steps(packed)), answer) << backend.name;
    }
    for (const auto& backend : optimized::batch_backends()) {
      std::uint8_t steps = 99;
      backend.count_steps({&packed, 1}, {&steps, 1});
      EXPECT_EQ(print_answer(steps), answer) << backend.name();
    }
  }
}

TEST(PuyoEngines, RemoveAllGroupsBeforeAnythingFalls) {
  PackedField field = optimized::pack(drawn({"Y....P",  //
                                             "RRR.GG",  //
                                             "BRB.GG",  //
                                             "BYBBYP"}));
  const Field vanishing = drawn({"RRR.RR",  //
                                 ".R..RR",  //
                                 "......"});
  EXPECT_EQ(optimized::step(field), optimized::pack(vanishing).occupied());
  EXPECT_EQ(print(optimized::unpack(field)), print(drawn({"Y.....",  //
                                                          "B.B..P",  //
                                                          "BYBBYP"})));
  EXPECT_TRUE(optimized::step(field).empty());
}

// Every back end, after each step, against the reference.
void expect_reference_play(const std::vector<Field>& fields) {
  std::vector<PackedField> packed;
  std::vector<optimized::History> expected;
  for (const Field& field : fields) {
    packed.push_back(optimized::pack(field));
    optimized::History& history = expected.emplace_back();
    for (const auto& step : reference::play(field)) history.push_back(optimized::pack(step.after));
  }
  for (const auto& backend : optimized::batch_backends()) {
    const std::vector<optimized::History> actual = backend.play(packed);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      ASSERT_TRUE(actual[i] == expected[i]) << backend.name() << '\n' << print(fields[i]);
    }
  }
  for (const auto& backend : optimized::single_backends()) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
      optimized::History actual;
      for (PackedField now = packed[i]; !backend.step(now).empty();) actual.push_back(now);
      ASSERT_TRUE(actual == expected[i]) << backend.name << '\n' << print(fields[i]);
    }
  }
}

// A full red column takes the reds beside it along, wherever they are.
TEST(PuyoEngines, CloseEveryPatternOfGapsInEveryColumn) {
  constexpr Cell kOthers[] = {Cell::green, Cell::blue, Cell::purple, Cell::yellow};
  std::vector<Field> fields;
  for (int column = 0; column < kColumns; ++column) {
    for (int gaps = 0; gaps < 1 << kRows; ++gaps) {
      Field& field = fields.emplace_back();
      field.columns[column ^ 1].fill(Cell::red);
      for (int row = 0; row < kRows; ++row) {
        field.at(column, row) = (gaps >> row & 1) != 0 ? Cell::red : kOthers[(row + gaps) % 4];
      }
    }
  }
  expect_reference_play(fields);
}

TEST(PuyoEngines, AgreeEvenOnFieldsThatAreNotSettled) {
  SeededChoices choices(1);
  std::vector<Field> fields(3000);
  for (Field& field : fields) field = engines_test::scattered_field(choices);
  expect_reference_play(fields);
}

// Sizes around a vector, the pool, and the range of the pool's 16-bit indices.
TEST(PuyoBatch, AnswersEachFieldInItsPlaceWhateverTheCount) {
  SeededChoices choices(2);
  std::vector<PackedField> kinds(257);
  for (PackedField& kind : kinds) kind = optimized::pack(engines_test::scattered_field(choices));
  for (const int count : {0, 1, 7, 8, 9, 31, 32, 33, 511, 512, 513, 65535, 65536, 65537, 140000}) {
    std::vector<PackedField> fields(count);
    std::vector<std::uint8_t> expected(count);
    for (int i = 0; i < count; ++i) {
      fields[i] = choices.pick(kinds);
      expected[i] = optimized::count_steps(fields[i]);
    }
    for (const auto& backend : optimized::batch_backends()) {
      std::vector<std::uint8_t> steps(count, 99);
      backend.count_steps(fields, steps);
      EXPECT_TRUE(steps == expected) << backend.name() << " on " << count << " fields";
    }
  }
}

TEST(PuyoBatch, RefusesTooLittleRoomForTheAnswers) {
  const std::vector<PackedField> fields(3);
  std::vector<std::uint8_t> steps(2);
  EXPECT_THROW(optimized::count_steps(fields, steps), std::invalid_argument);
}

// Without this, a back end that went missing would pass every test.
TEST(PuyoBackEnds, AreAllThatTheCpuHasWithTheWidestFirst) {
  std::vector<std::string> expected;
  std::size_t singles = 1;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512bw")) expected.emplace_back("AVX-512");
  if (__builtin_cpu_supports("avx2")) expected.emplace_back("AVX2");
  if (__builtin_cpu_supports("ssse3")) expected.emplace_back("SSSE3");
  if (__builtin_cpu_supports("bmi2")) ++singles;
#elif defined(__aarch64__)
  expected.emplace_back("NEON");
#endif
  expected.emplace_back("portable");
  std::vector<std::string> names;
  for (const auto& backend : optimized::batch_backends()) names.emplace_back(backend.name());
  EXPECT_EQ(names, expected);
  EXPECT_EQ(optimized::single_backends().size(), singles);
}

TEST(PackedField, HoldsEachColourInEachCell) {
  for (int cell = 0; cell < kColumns * kRows; ++cell) {
    for (int colour = 1; colour <= kColours; ++colour) {
      Field field;
      field.at(cell / kRows, cell % kRows) = static_cast<Cell>(colour);
      const PackedField packed = optimized::pack(field);
      EXPECT_EQ(packed.occupied().size(), 1);
      EXPECT_TRUE(packed.occupied().contains(cell / kRows, cell % kRows));
      EXPECT_EQ(optimized::unpack(packed), field);
    }
  }
}

}  // namespace
}  // namespace banrye::puyo
