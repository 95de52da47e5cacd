#pragma once

#include <string>

namespace banrye {

// Something worth fixing that is no verdict. Fails a check only under --strict.
struct Warning {
  std::string kind;  // stable, for scripts: "crlf", "hard-coded-input"
  std::string message;
};

}  // namespace banrye
