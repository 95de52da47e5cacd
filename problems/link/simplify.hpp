#pragma once

#include <functional>
#include <span>

#include "games/link/game.hpp"

namespace banrye::link {

// Takes a valid game within the bounds; returns false to hear no more.
using OfferGame = std::function<bool(Game)>;

// One way to make a game simpler. Returns false once `offer` has.
using Simplifier = bool (*)(const Game& game, const OfferGame& offer);

// The boldest first. Cuts take away moves and cells; polishes only tidy symbols and coordinates.
std::span<const Simplifier> cuts();
std::span<const Simplifier> polishes();

}  // namespace banrye::link
