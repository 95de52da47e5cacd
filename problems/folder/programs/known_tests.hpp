#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problems/folder/layout/layout.hpp"
#include "problems/folder/programs/lazy.hpp"

namespace banrye::folder {

// Tells which test an input is, as its answer and its validators' arguments depend on that.
class KnownTests {
 public:
  enum class Side { input, output };

  // One of the inputs, by index, under one set of arguments.
  struct Attempt {
    std::size_t index = 0;
    const Arguments* arguments = nullptr;
  };
  using Attempts = std::vector<Attempt>;

  explicit KnownTests(const Layout& layout) : layout_(layout) {}

  // Null for an input that is no test.
  const Test* find(std::string_view input);

  // Whether each input passes: a test under its own arguments, any other under those of some test
  // group. `sift` returns the attempts that pass.
  std::vector<bool> passing(std::span<const std::string_view> inputs, Side side,
                            const std::function<Attempts(Attempts)>& sift);

 private:
  std::span<const Arguments> arguments_for(std::string_view input, Side side);

  const Layout& layout_;
  Lazy<std::map<std::string, const Test*>> by_digest_;
};

// The stored texts as programs get them.
Case load_test(const Test& test);

}  // namespace banrye::folder
