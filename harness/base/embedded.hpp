#pragma once

#include <span>
#include <string_view>

namespace banrye {

// A file built into the program by banrye_embed() in cmake/embed.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace banrye
