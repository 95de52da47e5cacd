#pragma once

namespace banrye {

// Turns SIGINT, SIGTERM and SIGHUP into a request to stop; a second one ends the process.
// Ignores SIGPIPE and SIGXFSZ, so that they surface as failed writes.
void install_signal_handlers();

bool interrupt_requested();

// Throws Interrupted once a stop was requested. Every wait calls it at least ten times a second.
void throw_if_interrupted();

}  // namespace banrye
