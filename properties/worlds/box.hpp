#pragma once

#include <cstdint>
#include <vector>

#include "games/puyo/field.hpp"

namespace banrye::properties {

struct BoxShape {
  int columns = 0;
  int height = 0;
  int colours = 0;
  int offset = 0;  // of its leftmost column
  // Raises it until it touches the top row. The filler under it is a checkerboard of the last two
  // colours, which neither vanishes nor joins the box.
  bool lifted = false;
};

// Every settled field whose puyos lie in a box and use only the first colours, each once.
class Box {
 public:
  // Throws std::invalid_argument for a box that does not fit, or is far too large to go through.
  explicit Box(BoxShape shape);

  std::uint64_t size() const { return size_; }
  // For an index below size().
  puyo::Field field(std::uint64_t index) const;

 private:
  using Column = decltype(puyo::Field::columns)::value_type;

  BoxShape shape_;
  std::vector<Column> stacks_;  // all that one column may hold, without filler
  puyo::Field filler_;
  int floor_ = 0;
  std::uint64_t size_ = 1;
};

}  // namespace banrye::properties
