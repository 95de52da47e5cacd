#pragma once

#include <CLI/App.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::cli {

// The hidden command that the scripts of packaging/completion/ call.
inline constexpr std::string_view kCompleteCommand = "__complete";

// What the last of `words`, the arguments typed so far, may become: on each line a word, a tab and
// a description. Empty where a path belongs, which the shell completes itself.
std::string complete(const CLI::App& app, std::vector<std::string> words);

}  // namespace banrye::cli
