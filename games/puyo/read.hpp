#pragma once

#include <optional>
#include <string_view>

#include "games/puyo/field.hpp"
#include "games/text/notes.hpp"

namespace banrye::puyo {

// The field, if `text` is exactly what print() gives for a settled field. Fast, and gives no cause.
std::optional<Field> parse(std::string_view text);

struct ReadField {
  Field field;
  text::Notes notes;
};

// Takes any bytes: a file as people type, save or paste it.
ReadField read(std::string_view bytes);

}  // namespace banrye::puyo
