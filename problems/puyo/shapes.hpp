#pragma once

#include <span>
#include <string_view>

#include "problems/puyo/dice.hpp"

// The generator: families of fields, each made to show some kind of situation.
namespace banrye::puyo {

struct Family {
  std::string_view name;
  std::string_view description;
  int weight;  // its share of generate()
  Board (*build)(Choices& plan, Dice& dice);
};

std::span<const Family> families();

// Throws UsageError, naming the families, if there is none called `name`.
const Family& family_called(std::string_view name);

Board generate(const Family& family, Choices& choices);

// A field of any family.
Board generate(Choices& choices);

}  // namespace banrye::puyo
