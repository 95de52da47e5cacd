#include "properties/exhaust/options.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>

namespace banrye::properties {
namespace {

// Says whether `text` was just those numbers, with `separator` between them.
bool read_numbers(std::string_view text, std::initializer_list<int*> numbers, char separator = 0) {
  const char* at = text.data();
  const char* const end = at + text.size();
  for (int* number : numbers) {
    if (at != text.data() && (at == end || *at++ != separator)) return false;
    const auto read = std::from_chars(at, end, *number);
    if (read.ec != std::errc()) return false;
    at = read.ptr;
  }
  return at == end;
}

void set_option(ExhaustOptions& options, const std::string& flag, std::string_view value) {
  const auto expect = [&](bool well_formed, const char* form) {
    if (!well_formed) throw std::invalid_argument(flag + " takes " + form);
  };
  BoxShape& box = options.box;
  if (flag == "--box") {
    expect(read_numbers(value, {&box.columns, &box.height, &box.colours}, 'x'),
           "COLUMNSxHEIGHTxCOLOURS");
  } else if (flag == "--offset") {
    expect(read_numbers(value, {&box.offset}), "a number");
  } else if (flag == "--jobs") {
    expect(read_numbers(value, {&options.jobs}) && options.jobs >= 1 && options.jobs <= 1024,
           "a number from 1 to 1024");
  } else if (flag == "--shard") {
    expect(read_numbers(value, {&options.shard, &options.shards}, '/') && options.shard >= 1 &&
               options.shard <= options.shards,
           "K/N, with K from 1 to N");
  } else {
    throw std::invalid_argument("unknown flag " + flag);
  }
}

}  // namespace

ExhaustOptions parse_options(std::span<char* const> arguments) {
  ExhaustOptions options;
  options.jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  for (std::size_t next = 0; next < arguments.size();) {
    const std::string flag = arguments[next++];
    if (flag == "--help") {
      options.help = true;
    } else if (flag == "--lifted") {
      options.box.lifted = true;
    } else {
      set_option(options, flag, next < arguments.size() ? arguments[next++] : "");
    }
  }
  return options;
}

}  // namespace banrye::properties
