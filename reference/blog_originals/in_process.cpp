// Each program is included, unchanged, in a namespace of its own. Names declared around it hide
// those of `std`, which hands it private streams and settles the clash over `visit`.

// All that the programs include, so that their own #include lines add nothing.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

#include <cstddef>
#include <memory>
#include <sstream>
#include <string>

#include "reference/blog_originals/originals.hpp"

namespace banrye::blog_originals {

// What the link program allocates and never frees. Each block stays a heap block of its own, so
// that AddressSanitizer sees its bounds.
using Blocks = std::vector<std::unique_ptr<std::byte[]>>;

}  // namespace banrye::blog_originals

void* operator new[](std::size_t size, banrye::blog_originals::Blocks& blocks) {
  return blocks.emplace_back(std::make_unique<std::byte[]>(size)).get();
}

namespace banrye::blog_originals {
namespace {

std::istringstream cin;
std::ostringstream cout;
Blocks leaked;

struct ios {
  static void sync_with_stdio(bool /*synchronized*/) {}
};

namespace puyo_program {
#include <puyo.cpp>
}  // namespace puyo_program

namespace link_program {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wkeyword-macro"
#define class struct  // opens its count of wins, to be reset
#define new new (leaked)
#define main()     \
  never_defined(); \
  void run()  // only the real main() may leave out its `return`
#include <link.cpp>
#undef main
#undef new
#undef class
#pragma GCC diagnostic pop
}  // namespace link_program

void open_streams(std::string_view input) {
  cin.clear();
  cin.str(std::string(input));
  cout.str({});
}

std::string run_puyo(std::string_view input) {
  open_streams(input);
  puyo_program::ans = 0;  // it overwrites or clears its other globals itself
  puyo_program::main();
  return cout.str();
}

std::string run_link(std::string_view input) {
  open_streams(input);
  link_program::CGame::count = 0;
  link_program::run();
  leaked.clear();
  return cout.str();
}

}  // namespace

const Program kPuyo = run_puyo;
const Program kLink = run_link;

}  // namespace banrye::blog_originals
