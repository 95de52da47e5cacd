#pragma once

#include <string>
#include <string_view>

#include "games/text/notes.hpp"

namespace banrye::text {

struct Decoded {
  std::string text;
  Tidying tidying;
};

// Turns UTF-16 or UTF-32, with or without a byte order mark, into UTF-8 without one, and CRLF or
// CR into LF. Nothing else changes: bytes in any other encoding pass through, and so lines and
// columns stay where an editor shows them. A broken UTF-16 or UTF-32 unit becomes U+FFFD.
Decoded decode(std::string_view bytes);

// Whether decode() would change nothing.
bool is_decoded(std::string_view bytes);

}  // namespace banrye::text
