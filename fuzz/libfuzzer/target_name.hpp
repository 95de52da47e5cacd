#pragma once

namespace banrye::fuzz {

// The one thing in which the fuzz programs differ.
extern const char* const kTargetName;

}  // namespace banrye::fuzz
