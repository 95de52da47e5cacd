#pragma once

#include <string>
#include <string_view>

// The two blog posts' own programs, compiled from BANRYE_BLOG_DIR and callable in process.
namespace banrye::blog_originals {

// Runs the program from a clean state and returns what it printed. Not thread-safe. Its undefined
// behaviour is kept: give `link` only moves on the board, and both only well-formed text.
using Program = std::string (*)(std::string_view input);

// Null in a build without BANRYE_BLOG_DIR.
extern const Program kPuyo;
extern const Program kLink;

}  // namespace banrye::blog_originals
