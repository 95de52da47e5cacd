#include "fuzz/replay/byte_cuts.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

namespace banrye::fuzz {
namespace {

// Each offer_*() returns false when it is to stop.
class CountedLines {
 public:
  explicit CountedLines(std::string_view bytes) {
    while (!bytes.empty()) {
      const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
      bytes.remove_prefix(line.size());
      std::size_t value = 0;
      const auto read = std::from_chars(line.begin(), line.end(), value);
      const std::string_view rest(read.ptr, line.end());
      if (read.ec == std::errc() && rest.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        counts_.push_back({lines_.size(), value, rest});
      }
      lines_.push_back(line);
    }
  }

  // The first count may announce blocks, each of which starts with a count and holds a few more.
  bool offer_without_blocks(const Offer& offer) const {
    constexpr std::size_t kMostCountsInBlock = 3;
    for (std::size_t first = 1; first < counts_.size(); ++first) {
      for (std::size_t end = first + 1; end <= first + kMostCountsInBlock; ++end) {
        const std::size_t end_line = end < counts_.size() ? counts_[end].line : lines_.size();
        if (!offer(without(counts_[first].line, end_line, counts_.front(), 1))) return false;
      }
    }
    return true;
  }

  // Any count may announce the lines right under it.
  bool offer_without_lines(const Offer& offer) const {
    for (const Count& count : counts_) {
      const std::size_t announced = std::min(count.value, lines_.size() - count.line - 1);
      for (std::size_t length = announced; length > 0; length /= 2) {
        for (std::size_t at = 0; at + length <= announced; at += length) {
          const std::size_t first = count.line + 1 + at;
          if (!offer(without(first, first + length, count, length))) return false;
        }
      }
    }
    return true;
  }

 private:
  struct Count {
    std::size_t line;
    std::size_t value;
    std::string_view line_end;
  };

  std::string without(std::size_t first, std::size_t end, const Count& count,
                      std::size_t fewer) const {
    std::string text;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      if (line == count.line) {
        text += std::to_string(count.value - std::min(fewer, count.value));
        text += count.line_end;
      } else if (line < first || line >= end) {
        text += lines_[line];
      }
    }
    return text;
  }

  std::vector<std::string_view> lines_;
  std::vector<Count> counts_;
};

}  // namespace

void offer_byte_cuts(std::string_view bytes, const Offer& offer) {
  const CountedLines lines(bytes);
  if (!lines.offer_without_blocks(offer) || !lines.offer_without_lines(offer)) return;

  constexpr std::size_t kShortRun = 8;  // these are tried at every length and every place
  for (std::size_t length = bytes.size(); length > 0;) {
    const std::size_t stride = length > kShortRun ? length / 2 : 1;
    for (std::size_t at = 0; at + length <= bytes.size(); at += stride) {
      if (!offer(std::string(bytes).erase(at, length))) return;
    }
    length -= stride;
  }
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (bytes[at] != kFiller && !offer(std::string(bytes).replace(at, 1, 1, kFiller))) return;
  }
}

}  // namespace banrye::fuzz
