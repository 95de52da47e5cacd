#pragma once

#include "harness/check/subject.hpp"

namespace banrye {

// Adds what can be said of the subject's findings: the known fault that it behaves like, hints,
// and whether the optimization level matters.
void explain_findings(Subject& subject);

}  // namespace banrye
