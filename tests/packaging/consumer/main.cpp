// Reads a puyo field and prints its number of steps from the naive, single and batch engines.

#include <cstdint>
#include <iostream>
#include <string>

#include "games/puyo/read.hpp"
#include "optimized/puyo/batch.hpp"
#include "optimized/puyo/engine.hpp"
#include "reference/puyo/engine.hpp"

int main() {
  namespace puyo = banrye::puyo;
  std::string text;
  std::getline(std::cin, text, '\0');
  const auto field = puyo::parse(text);
  if (!field) return 2;
  const auto packed = puyo::optimized::pack(*field);
  std::uint8_t batch_steps = 0;
  puyo::optimized::count_steps({&packed, 1}, {&batch_steps, 1});
  std::cout << puyo::reference::count_steps(*field) << ' ' << puyo::optimized::count_steps(packed)
            << ' ' << int{batch_steps} << '\n';
}
