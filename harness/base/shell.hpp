#pragma once

#include <span>
#include <string>
#include <string_view>

namespace banrye {

// `word` as a shell reads it back, quoted only where needed.
std::string shell_word(std::string_view word);

std::string shell_command(std::span<const std::string> words);

}  // namespace banrye
