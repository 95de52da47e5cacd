#pragma once

namespace banrye::cli {

// Parses the command line and runs the command. Throws as the commands do.
int run_command_line(int argc, char** argv);

}  // namespace banrye::cli
