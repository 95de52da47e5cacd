#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace banrye::link {

struct Range {
  std::size_t begin;
  std::size_t end;

  std::size_t size() const { return end - begin; }
};

// The halves of [0, count), then the quarters, and so on down to single items.
inline std::vector<Range> halvings(std::size_t count) {
  std::vector<Range> ranges;
  for (std::size_t length = count; length > 1;) {
    length = (length + 1) / 2;
    for (std::size_t begin = 0; begin < count; begin += length) {
      ranges.push_back({begin, std::min(begin + length, count)});
    }
  }
  return ranges;
}

template <class Item>
std::vector<Item> only(const std::vector<Item>& items, Range range) {
  return {items.begin() + range.begin, items.begin() + range.end};
}

template <class Item>
std::vector<Item> without(std::vector<Item> items, Range range) {
  items.erase(items.begin() + range.begin, items.begin() + range.end);
  return items;
}

}  // namespace banrye::link
