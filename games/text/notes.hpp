#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::text {

// In the user's file, from 1. A column counts characters, not bytes.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;

  friend bool operator==(const Place&, const Place&) = default;
};

struct Remark {
  Place place;
  std::string cause;
};

// Each way in which a file differs from canonical text, once: "CRLF line ends", "tabs".
using Tidying = std::vector<std::string>;

inline void note(Tidying& tidying, std::string_view what) {
  if (std::find(tidying.begin(), tidying.end(), what) == tidying.end()) tidying.emplace_back(what);
}

// What a reader has to say about a file, beside its content.
struct Notes {
  std::optional<Remark> invalid;      // when set, the content means nothing
  std::optional<Remark> unspecified;  // the first thing that the statement leaves open
  Tidying tidying;
};

}  // namespace banrye::text
