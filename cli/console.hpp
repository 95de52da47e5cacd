#pragma once

#include <unistd.h>

#include <string_view>

namespace banrye::cli {

// Writes `text` as it is. Ends the process quietly, as other filters do, if the reader has gone.
void print(std::string_view text, int descriptor = STDOUT_FILENO);

// A message on standard error, made safe for a terminal.
void remark(std::string_view message);

bool wants_progress();

}  // namespace banrye::cli
