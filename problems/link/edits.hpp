#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "problems/link/bounds.hpp"

// Edits of one game that mutating and shrinking share.
namespace banrye::link {

// The games of a valid input, each brought within the bounds. There may still be too many.
Games editable_games(std::string_view input);

// Makes a game with paired symbols and on-board moves valid, and holds it to the bound on M. If its
// moves run out, the plainest moves that lead to `wanted` are added.
void finish(Game& game, Ending wanted);

// The plainest game of that size and ending.
Game plain_game(int side, Ending ending);

// How many moves are played, up to and including the one that ends the game.
std::size_t moves_to_ending(const Game& game);

// Whether each move matches, if play goes on past the ending.
std::vector<bool> matching_moves(const Game& game);

// Gives the cells that no move names the first letter, but for those that a symbol needs as a
// partner. Without enough such cells, unpaired symbols are merged.
void pair_up(Game& game);

// The game on a board made of these rows and columns of its own; 0 stands for a new one. It keeps
// its ending, its wrong moves and as many of its other moves as it can.
Game reframe(const Game& game, std::span<const int> rows, std::span<const int> columns);

// As reframe(), with rows and columns added or dropped at the bottom and on the right.
Game resized(const Game& game, int side);

// These keep every move as right or wrong as it was.

// Moves the symbol of each cell to `destinations[cell]`, and the moves along with it.
void move_cells(Game& game, std::span<const int> destinations);
void swap_cells(Game& game, Position first, Position second);
void swap_symbols(Game& game, char first, char second);

}  // namespace banrye::link
