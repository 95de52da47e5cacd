#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "games/link/game.hpp"
#include "games/text/notes.hpp"

namespace banrye::link {

// More of either could not fit in a file of 128 MiB.
inline constexpr std::size_t kMaxGamesInFile = 14'000'000;
inline constexpr std::size_t kMaxMovesInGame = 17'000'000;

// The games, if `text` is exactly what print() gives for a valid or an unspecified input. Fast, and
// gives no cause.
std::optional<std::vector<Game>> parse(std::string_view text);

// Where the counts of a game stand in the file.
struct GamePlaces {
  text::Place side;
  text::Place move_count;
};

using OnGame = std::function<void(const Game&, const GamePlaces&)>;

// Takes any bytes: a file as people type, save or paste it. Hands over one game at a time, so some
// may have been handed over before the file proves invalid. Notes::unspecified names the first
// off-board move; whether a game's moves run out is for an engine to say.
text::Notes read_each(std::string_view bytes, const OnGame& on_game);

struct ReadGames {
  std::vector<Game> games;
  text::Notes notes;
};

// As read_each(), keeping every game.
ReadGames read(std::string_view bytes);

}  // namespace banrye::link
