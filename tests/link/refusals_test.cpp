// What both games' readers refuse, and where they say the cause is.
#include <fmt/core.h>

#include "games/link/print.hpp"
#include "games/link/read.hpp"
#include "games/puyo/read.hpp"
#include "tests/link/support.hpp"

namespace banrye::link_tests {
namespace {

using testing::StartsWith;

std::string worded(const std::optional<text::Remark>& remark) {
  return remark ? fmt::format("{}:{}: {}", remark->place.line, remark->place.column, remark->cause)
                : "nothing";
}

std::string empty_rows(int count) {
  std::string rows;
  while (count-- > 0) rows += "......\n";
  return rows;
}

using Refusals = std::vector<std::pair<std::string, std::string>>;

TEST(Refusals, PuyoNamesThePlaceAndTheCause) {
  const Refusals refusals = {
      {"", "1:1: the input is empty"},
      {empty_rows(11), "12:1: the field has 11 rows, not 12"},
      {empty_rows(13), "13:1: the field has more than 12 rows"},
      {empty_rows(12) + "\n  3\n", "14:3: trailing data"},
      {empty_rows(10) + "..G...\n.R....\n", "11:3: floating puyo: the cell under this G is empty"},
      {"예제\r\n\r\n" + empty_rows(10) + ".\u3000. g . . .\n......\n", "13:5: floating puyo"},
      {empty_rows(11) + "RG.X..\n", "12:4: expected a cell from \".RGBPY\", found 'X'"},
      {empty_rows(11) + "RG.é..\n", "12:4: expected a cell from \".RGBPY\", found U+00E9"},
      {empty_rows(11) + "RG.\xE9..\n",
       "12:4: expected a cell from \".RGBPY\", found the byte 0xE9"},
      {empty_rows(11) + "\xC0\xAE.....\n",
       "12:1: expected a cell from \".RGBPY\", found the byte 0xC0"},
      {empty_rows(11) + "\x1B[0m..\n", "12:1: expected a cell from \".RGBPY\", found U+001B"},
      {empty_rows(11) + "RG...\n", "12:6: the row has 5 cells, not 6"},
      {empty_rows(11) + "RG.....\n", "12:7: the row has more than 6 cells"},
      {"no field here\n", "1:1: expected a cell"},
  };
  for (const auto& [bytes, refusal] : refusals) {
    EXPECT_THAT(worded(puyo::read(bytes).notes.invalid), StartsWith(refusal));
    EXPECT_FALSE(puyo::parse(bytes)) << refusal;
  }
}

TEST(Refusals, ADamagedFirstRowIsNeverATitle) {
  for (const std::string row : {".....", ".......", "..X...", "...000", "R"}) {
    for (const int rows : {11, 12}) {
      EXPECT_THAT(worded(puyo::read(row + '\n' + empty_rows(rows)).notes.invalid), StartsWith("1:"))
          << row;
    }
  }
  EXPECT_THAT(worded(puyo::read("000000\n" + empty_rows(11)).notes.invalid),
              StartsWith("1:1: this line is not a row"));
  for (const std::string count : {"l", "1x", "one", "-1", "1.0", "1 1"}) {
    EXPECT_THAT(worded(link::read(lines(count + "/2/A A/A A/2/1 1 1 2/2 1 2 2")).notes.invalid),
                StartsWith("1:"))
        << count;
  }
}

TEST(Refusals, LinkNamesThePlaceAndTheCause) {
  const Refusals refusals = {
      {"", "1:1: the input is empty"},
      {"0", "1:1: T is 0"},
      {"no games here", "1:1: expected the number of games T, found 'n'"},
      {"1 2", "1:3: expected the number of games T alone on its line"},
      {"1/3/A A A", "2:1: N is 3, which is odd"},
      {"1/0", "2:1: N is 0, which is out of range"},
      {"1/22", "2:1: N is 22, which is out of range"},
      {"1/2/A A", "4:1: the input ends after 1 of the 2 rows of game 1"},
      {"1/2/A A/A", "4:2: row 2 of game 1 has 1 symbol, but N is 2"},
      {"1/2/A A B/A A", "3:5: row 1 of game 1 has too many symbols"},
      {"1/2/A */* A/0", "3:3: '*' marks a cleared cell"},
      {"1/2/A 中/中 A/0", "3:3: a symbol is one printable ASCII character, not U+4E2D"},
      {"1/2/A A/a A/0", "4:3: unpaired symbol: 'A' occurs 3 times"},
      {"1/2/A A/A A", "5:1: the input ends before the number of moves M of game 1"},
      {"1/2/A A/A A/1 1 1 2", "5:3: expected the number of moves M of game 1 alone"},
      {"1/2/A A/A A/2/1 1 1 2", "7:1: the input ends after 1 of the 2 moves of game 1"},
      {"1/2/A A/A A/1/1 1 1", "6:6: move 1 of 1 in game 1 has 3 numbers, not 4"},
      {"1/2/A A/A A/1/1 1 1 2 2", "6:9: move 1 of 1 in game 1 has more than 4 numbers"},
      {"1/2/A A/A A/1/1 0 1 2", "6:3: coordinate 0 is out of range"},
      {"1/2/A A/A A/1/1 1 21 2", "6:5: coordinate 21 is out of range"},
      {"1/2/A A/A A/1/1 1 257 2", "6:5: coordinate 257 is out of range"},
      {"1/2/A A/A A/1/1 -1 1 2", "6:3: expected a coordinate of move 1 of 1 in game 1, found '-'"},
      {"1/2/A A/A A/1/1 1 1 2/2 1 2 2", "7:1: trailing data after the last move"},
      {"2/2/A A/A A/1/1 1 1 2", "7:1: the input ends after 1 of the 2 games"},
      {"输入样例：//2/2/AA/AA/0/2/A A/A\u3000B/0", "10:3: unpaired symbol: 'B' occurs 1 time"},
      {"2000000000/2/A A/A A/0", "1:1: the number of games T is 2000000000, past the limit"},
      {"1/2/A A/A A/4294967297/1 1 1 1",
       "5:1: the number of moves M of game 1 is 4294967297, past the limit"},
      {"1/2/A A/A A/16000000/1 1 1 1", "7:1: the input ends after 1 of the 16000000 moves"},
      {"18446744073709551617/2/A A/A A/0", "1:1: the number of games T is far past the limit"},
  };
  for (const auto& [text, refusal] : refusals) {
    EXPECT_THAT(worded(link::read(lines(text)).notes.invalid), StartsWith(refusal));
    EXPECT_FALSE(link::parse(lines(text))) << refusal;
  }
}

// A trailing space on every line forces the slow path, which must then agree with the fast one.
TEST(Refusals, BothLinkPathsAgreeOnEveryOneByteChange) {
  const std::string clean = lines("2/2/A B/B A/2/1 1 2 2/10 2 2 20/2/1 1/1 1/1/1 1 1 2");
  int accepted = 0;
  for (std::size_t offset = 0; offset < clean.size(); ++offset) {
    for (const char byte : std::string_view("\0\n *0123/:AB\x7F\xFF", 14)) {
      std::string text = clean;
      text[offset] = byte;
      const auto fast = link::parse(text);
      const link::ReadGames slow = link::read(replaced(text, "\n", " \n"));
      ASSERT_EQ(fast.has_value(), !slow.notes.invalid && link::print(slow.games) == text) << text;
      ASSERT_TRUE(!fast || *fast == slow.games) << text;
      ASSERT_EQ(worded(link::read(text).notes.invalid), worded(slow.notes.invalid)) << text;
      accepted += fast ? 1 : 0;
    }
    EXPECT_FALSE(link::parse(clean.substr(0, offset)));
  }
  EXPECT_GT(accepted, 50);
}

}  // namespace
}  // namespace banrye::link_tests
