#pragma once

#include "games/link/game.hpp"

// `link` as the blog post's program plays it, with its bug: an uncleared cell named twice is a
// match, and counts as two cleared cells. A move off the board, where that program reads out of
// bounds, is a wrong move here.
namespace banrye::link::blog {

Ending play(const Game& game);

}  // namespace banrye::link::blog
