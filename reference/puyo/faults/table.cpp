#include <vector>

#include "reference/puyo/faults.hpp"
#include "reference/puyo/faults/program.hpp"

namespace banrye::puyo {
namespace {

struct FaultTable {
  FaultTable() {
    using namespace mistakes;
    for (const auto kind : {in_grouping(), in_falling(), in_reading_and_counting()}) {
      for (const Mistake& row : kind) {
        faults.push_back(row.fault);
        players.push_back(row.play);
      }
    }
  }

  std::vector<faults::Fault> faults;
  std::vector<decltype(mistakes::Mistake::play)> players;
};

const FaultTable& fault_table() {
  static const FaultTable table;
  return table;
}

}  // namespace

std::span<const faults::Fault> known_faults() {
  return fault_table().faults;
}

FaultyGame play_fault(std::size_t fault, std::string_view input) {
  FaultyGame game;
  game.outcome = fault_table().players.at(fault)(input, &game);
  return game;
}

}  // namespace banrye::puyo
