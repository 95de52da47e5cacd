#include "reference/puyo/faults/program.hpp"

#include <algorithm>

#include "games/puyo/print.hpp"

namespace banrye::puyo::mistakes {

faults::Outcome Program::run(std::string_view input, FaultyGame* game) {
  using Kind = faults::Outcome::Kind;
  group_.reserve(kColumns * kRows);
  removed_.reserve(kColumns * kRows);
  field_ = read(input);
  if (game != nullptr) game->read = field_;
  int count = 0;
  for (int round = 1; round <= most_rounds() && end_ == Kind::output; ++round) {
    before_ = field_;
    removed_.clear();
    group_sizes_.clear();
    forget_visits();
    scan();
    if (!goes_on()) break;
    fall();
    count += worth();
    if (game != nullptr) game->steps.push_back(this_step());
    if (round == kEndless || field_ == before_) hang();
  }
  return {end_, end_ == Kind::output ? print_answer(answer(count)) : ""};
}

Field Program::read(std::string_view input) {
  Field field;
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kColumns; ++column) {
      const char symbol = input[(kTop - row) * (kColumns + 1) + column];
      for (int colour = 1; colour <= kColours; ++colour) {
        if (symbol == letter(Cell(colour))) field.at(column, row) = Cell(colour);
      }
    }
  }
  return field;
}

void Program::scan() {
  for (int line = 0; line < kRows; ++line) {
    const int row = scans_from_floor() ? line : kTop - line;
    for (int column = 0; column < kColumns; ++column) visit({column, row});
  }
}

void Program::visit(Position at) {
  if (cell(at) == Cell::empty || visited(at)) return;
  fill(at);
  if (vanishes()) take_group();
}

void Program::fill(Position start) {
  const Cell colour = cell(start);
  group_.assign(1, start);
  visited(start) = true;
  for (std::size_t next = 0; next < group_.size(); ++next) {
    for (const Position direction : directions()) {
      const std::optional<Position> at = beside(group_[next], direction);
      if (!at || visited(*at) || !joins(*at, colour)) continue;
      visited(*at) = true;
      group_.push_back(*at);
    }
  }
}

std::span<const Position> Program::directions() const {
  static constexpr Position kFourWays[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
  return kFourWays;
}

std::optional<Position> Program::beside(Position from, Position direction) const {
  const Position at{from.column + direction.column, from.row + direction.row};
  return inside(at) ? std::optional(at) : std::nullopt;
}

void Program::take_group() {
  for (const Position at : group_) cell(at) = Cell::empty;
  removed_.insert(removed_.end(), group_.begin(), group_.end());
  group_sizes_.push_back(static_cast<int>(group_.size()));
}

void Program::fall() {
  for (int column = 0; column < kColumns; ++column) fall_in(column);
}

bool Program::was_removed(int column, int row) const {
  return std::ranges::find(removed_, Position{column, row}) != removed_.end();
}

bool Program::inside(Position at) {
  return at.column >= 0 && at.column < kColumns && at.row >= 0 && at.row < kRows;
}

void Program::settle(Column& column) {
  std::fill(std::remove(column.begin(), column.end(), Cell::empty), column.end(), Cell::empty);
}

int Program::lowest_gap(const Column& column) {
  return static_cast<int>(std::ranges::find(column, Cell::empty) - column.begin());
}

int Program::height(const Column& column) {
  int rows = kRows;
  while (rows > 0 && column[rows - 1] == Cell::empty) --rows;
  return rows;
}

void Program::cut_out(Column& column, int row) {
  *std::copy(column.begin() + row + 1, column.end(), column.begin() + row) = Cell::empty;
}

reference::Step Program::this_step() const {
  reference::Step step{before_, {}, field_};
  auto first = removed_.begin();
  for (const int size : group_sizes_) {
    step.groups.emplace_back(first, first + size);
    first += size;
  }
  return step;
}

}  // namespace banrye::puyo::mistakes
