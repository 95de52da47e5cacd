#pragma once

#include <map>
#include <string>
#include <string_view>

#include "problems/folder/layout/settings.hpp"

namespace banrye::folder {

// The values that a Kattis package writes as {{name}} in its programs and settings.
class Constants {
 public:
  Constants() = default;
  explicit Constants(const Settings& definitions);

  std::string fill_in(std::string_view text) const;

 private:
  std::map<std::string, std::string> values_;  // by the whole mention, braces and all
};

}  // namespace banrye::folder
