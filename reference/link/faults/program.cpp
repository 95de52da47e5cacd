#include "reference/link/faults/program.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace banrye::link::mistakes {

faults::Outcome Program::run(std::string_view input, Options options) {
  input_ = input;
  try {
    const int games = read_number();
    for (int game = 0; game < games; ++game) play_game(game, options);
    print_wins();
  } catch (const Crash&) {
    return {faults::Outcome::Kind::crash, {}};
  }
  return {faults::Outcome::Kind::output, output_};
}

void Program::play_game(std::size_t game, Options options) {
  read_board();
  start_game();
  const std::size_t moves = read_move_count();
  for (std::size_t move = 0; move < moves && reads_on() && skip_spaces(); ++move) {
    take(read_move());
    if (options.moments == nullptr) continue;
    options.moments->push_back({game, move, board(), wrong_moves_, ending_});
  }
  if (ending_ == Ending::unfinished) ending_ = options.unfinished_as;
  end_game();
}

void Program::read_board() {
  side_ = read_number();
  if (side_ > kMaxSide) throw Crash{};
  for (int row = 0; row < side_; ++row) {
    for (int column = 0; column < side_; ++column) cells_[row][column] = read_symbol();
  }
}

Move Program::read_move() {
  const auto next = [&] { return static_cast<std::uint8_t>(std::min(read_coordinate(), 255)); };
  return {{next(), next()}, {next(), next()}};
}

void Program::start_game() {
  cleared_ = 0;
  wrong_moves_ = 0;
  ending_ = Ending::unfinished;
}

void Program::take(Move move) {
  if (ending_ != Ending::unfinished) return;
  play(move);
  update_ending();
}

void Program::play(Move move) {
  if (matches(move)) {
    clear(move);
  } else {
    count_wrong(move);
  }
}

bool Program::matches(Move move) {
  return move.first != move.second && same_symbol(move) && !is_cleared(move.first);
}

void Program::clear(Move move) {
  at(move.first) = at(move.second) = kCleared;
  cleared_ += 2;
}

void Program::update_ending() {
  if (has_lost()) {
    ending_ = Ending::lost;
  } else if (has_won()) {
    ending_ = Ending::won;
  }
}

void Program::announce(Ending ending) {
  if (ending == Ending::lost) output_ += "Game Over\n";
  if (ending == Ending::won) {
    output_ += "Congratulations\n";
    ++wins_;
  }
}

char& Program::at(Position position) {
  const auto [lowest, highest] = std::minmax(position.row, position.column);
  if (lowest < 1 || highest > side_) throw Crash{};
  return cells_[position.row - 1][position.column - 1];
}

bool Program::all_cleared(int rows, int columns) const {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (cells_[row][column] != kCleared && cells_[row][column] != '\0') return false;
    }
  }
  return true;
}

Board Program::board() const {
  Board board{side_, {}};
  for (int row = 0; row < side_; ++row) board.symbols.append(cells_[row].data(), side_);
  return board;
}

bool Program::skip_spaces() {
  while (!input_.empty() && input_.front() <= ' ') input_.remove_prefix(1);
  return !input_.empty();
}

char Program::read_character() {
  if (!skip_spaces()) return '\0';
  const char character = input_.front();
  input_.remove_prefix(1);
  return character;
}

int Program::read_number() {
  skip_spaces();
  int number = 0;
  const char* const end = std::from_chars(input_.begin(), input_.end(), number).ptr;
  input_.remove_prefix(end == input_.begin() ? input_.size() : end - input_.begin());
  return std::max(number, 0);
}

}  // namespace banrye::link::mistakes
