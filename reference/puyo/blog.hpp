#pragma once

#include "games/puyo/field.hpp"

// `puyo` as the blog post's program plays it. It is right on every settled field; on any other, it
// lets the floating puyos fall before it looks for the first group.
namespace banrye::puyo::blog {

int count_steps(Field field);

}  // namespace banrye::puyo::blog
