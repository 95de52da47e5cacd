#include "reference/link/faults.hpp"

#include <array>

#include "reference/link/faults/in_endings.hpp"
#include "reference/link/faults/in_moves.hpp"
#include "reference/link/faults/in_text.hpp"

namespace banrye::link {
namespace mistakes {
namespace {

struct Entry {
  faults::Fault fault;
  faults::Outcome (*run)(std::string_view input, Program::Options options);
};

template <class Faulty>
constexpr Entry entry(std::string_view name, std::string_view mistake) {
  return {{name, mistake, [](std::string_view input) { return Faulty().run(input, {}); }},
          [](std::string_view input, Program::Options options) {
            return Faulty().run(input, options);
          }};
}

constexpr std::array kEntries = {
    entry<SameCell>("same-cell",
                    "one cell named twice is a match, and counts as two cleared cells"),
    entry<SameCellClearsIt>("same-cell-clears-it",
                            "one cell named twice is a match, and clears that cell"),
    entry<SameCellIgnored>("same-cell-ignored",
                           "one cell named twice is skipped, not counted as a wrong move"),
    entry<StarRematch>("star-rematch",
                       "two cleared cells match again, and count as two more cleared cells"),
    entry<StarsNotWrong>("stars-not-wrong",
                         "naming two cleared cells is not counted as a wrong move"),
    entry<OnlySymbolsCompared>("only-symbols-compared",
                               "any equal symbols count as two more cleared cells, even one cell "
                               "twice or two cleared ones"),
    entry<OnlySymbolsComparedOnBoard>(
        "equal-symbols-never-wrong",
        "a move on equal symbols is never wrong, even on one cell twice or two cleared ones"),
    entry<ClearedCellIgnored>("cleared-cell-ignored",
                              "a move that names a cleared cell is skipped, not counted as wrong"),
    entry<SameRowOrColumn>("same-row-or-column",
                           "two cells in one row or one column are taken for the same cell"),
    entry<DecimalCellKey>(
        "decimal-cell-key",
        "cells are told apart by row * 10 + column, which collides past column 10"),
    entry<LetterAsMark>("letter-as-mark",
                        "cleared cells are marked with X, which is also a symbol"),
    entry<CellsNeverMarked>("cells-never-marked",
                            "matched cells are counted but stay on the board, so they match again"),
    entry<SecondCellNotMarked>("second-cell-not-marked", "a match clears only its first cell"),
    entry<WholeSymbolCleared>("whole-symbol-cleared",
                              "a match clears every cell with that symbol, not just the two named"),
    entry<WrongMoveClears>("wrong-move-clears", "a wrong move also clears its cells"),

    entry<DoubleEnding>("double-ending",
                        "play goes on after an ending, so a game can print both endings"),
    entry<LaterEndingWins>("later-ending-wins",
                           "play goes on after an ending, and the later ending is printed"),
    entry<EndingOutranks<Ending::lost>>(
        "loss-outranks-win", "wrong moves after a win still count, and turn it into a loss"),
    entry<EndingOutranks<Ending::won>>("win-outranks-loss",
                                       "matches after a loss still count, and turn it into a win"),
    entry<EndingRepeats>("ending-repeats", "the ending is printed again for every move after it"),
    entry<WinNoticedLate>(
        "win-noticed-late",
        "an empty board is noticed only at the next move, so a win on the last move is missed"),
    entry<LostAt<2>>("lost-at-second-wrong",
                     "the game is lost at the second wrong move, not the third"),
    entry<LostAt<4>>("lost-at-fourth-wrong",
                     "the game is lost at the fourth wrong move, not the third"),
    entry<OnlyConsecutiveWrong>("only-consecutive-wrong",
                                "a match resets the wrong moves, so only three in a row lose"),
    entry<LastRowUnchecked>("last-row-unchecked",
                            "the test for an empty board leaves out the last row"),
    entry<ByteCounter>("byte-counter",
                       "cleared cells are counted in one byte, which overflows from 16×16 up"),
    entry<StaleBoard>(
        "stale-board",
        "the test for an empty board also sees cells left by an earlier, larger game"),
    entry<WrongMovesCarryOver>("wrong-moves-carry-over",
                               "the count of wrong moves is not reset between games"),
    entry<ClearedCountCarriesOver>("cleared-count-carries-over",
                                   "the count of cleared cells is not reset between games"),
    entry<WinsReset>("wins-reset", "the count of wins starts again with each game"),

    entry<StopsReading>(
        "stops-reading",
        "reading stops when a game ends, so its remaining moves are taken for the next game"),
    entry<CaseFolding>("case-folding", "upper and lower case count as the same symbol"),
    entry<SwappedCoordinates>("swapped-coordinates", "x is taken for the column and y for the row"),
    entry<RowsThenColumns>("rows-then-columns", "a move is read as x1 x2 y1 y2"),
    entry<OneDigitCoordinates>("one-digit-coordinates",
                               "a coordinate is read as one character, which fails from 10 up"),
    entry<BoardTooSmall>("board-too-small", "the array has no room for a 20×20 board"),
    entry<MoveListTooShort>("move-list-too-short", "the array of moves has room for only 200"),
    entry<CountLineMissing>("count-line-missing",
                            "the last line, with the number of games won, is not printed"),
    entry<CountAfterEachGame>(
        "count-after-each-game",
        "the number of games won is printed after every game, not once at the end"),
    entry<LossesCounted>("losses-counted", "the last line counts every game, not only those won"),
};

constexpr auto kFaults = [] {
  std::array<faults::Fault, kEntries.size()> faults{};
  for (std::size_t i = 0; i < faults.size(); ++i) faults[i] = kEntries[i].fault;
  return faults;
}();

}  // namespace
}  // namespace mistakes

std::span<const faults::Fault> known_faults() {
  return mistakes::kFaults;
}

faults::Outcome run_fault(std::size_t fault, std::string_view input, Ending unfinished_as) {
  return mistakes::kEntries.at(fault).run(input, {.unfinished_as = unfinished_as});
}

std::vector<Moment> trace_fault(std::size_t fault, std::string_view input) {
  std::vector<Moment> moments;
  mistakes::kEntries.at(fault).run(input, {.moments = &moments});
  return moments;
}

}  // namespace banrye::link
