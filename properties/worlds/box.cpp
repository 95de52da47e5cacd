#include "properties/worlds/box.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>

namespace banrye::properties {
namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

void require_fit(const BoxShape& shape) {
  require(shape.columns >= 1 && shape.offset >= 0 && shape.offset <= puyo::kColumns - shape.columns,
          "the box must lie within the 6 columns");
  require(shape.height >= 1 && shape.height <= puyo::kRows, "the height must be 1 to 12");
  require(shape.colours >= 1 && shape.colours <= puyo::kColours, "there must be 1 to 5 colours");
  require(!shape.lifted || shape.colours <= puyo::kColours - 2,
          "a lifted box can have at most 3 colours: its filler takes the other two");
  double stacks = 0;
  for (int height = 0; height <= shape.height; ++height) stacks += std::pow(shape.colours, height);
  require(stacks < 1e8 && std::pow(stacks, shape.columns) < 0x1p63, "the box is too large");
}

}  // namespace

Box::Box(BoxShape shape) : shape_(shape) {
  require_fit(shape);
  // Each stack of one height gives a stack of the next for each colour.
  stacks_.emplace_back();
  std::size_t next = 0;
  for (int row = 0; row < shape.height; ++row) {
    for (const std::size_t end = stacks_.size(); next < end; ++next) {
      for (int colour = 1; colour <= shape.colours; ++colour) {
        Column stack = stacks_[next];
        stack[row] = static_cast<puyo::Cell>(colour);
        stacks_.push_back(stack);
      }
    }
  }
  floor_ = shape.lifted ? puyo::kRows - shape.height : 0;
  for (int column = shape.offset; column < shape.offset + shape.columns; ++column) {
    size_ *= stacks_.size();
    for (int row = 0; row < floor_; ++row) {
      filler_.at(column, row) = (column + row) % 2 == 0 ? puyo::Cell::purple : puyo::Cell::yellow;
    }
  }
}

puyo::Field Box::field(std::uint64_t index) const {
  puyo::Field field = filler_;
  for (int column = shape_.offset; column < shape_.offset + shape_.columns; ++column) {
    std::copy_n(stacks_[index % stacks_.size()].begin(), shape_.height, &field.at(column, floor_));
    index /= stacks_.size();
  }
  return field;
}

}  // namespace banrye::properties
