// Input validator for Puyo Puyo: 12 lines of 6 characters out of ".RGBPY", each ended by a line
// feed, with no puyo above an empty cell. Exits 42 for a valid input, and 43 for any other.
#include <cstdio>
#include <cstring>

namespace {

constexpr int kRows = 12;
constexpr int kColumns = 6;
constexpr int kValid = 42;
constexpr int kInvalid = 43;

int refuse(int line, int column, const char* cause) {
  std::fprintf(stderr, "line %d, column %d: %s\n", line, column, cause);
  return kInvalid;
}

}  // namespace

int main() {
  bool puyo_above[kColumns] = {};
  for (int line = 1; line <= kRows; ++line) {
    for (int column = 1; column <= kColumns; ++column) {
      const int symbol = std::getchar();
      if (symbol <= 0 || std::strchr(".RGBPY", symbol) == nullptr) {
        return refuse(line, column, "expected one of .RGBPY");
      }
      if (symbol == '.' && puyo_above[column - 1]) {
        return refuse(line, column, "an empty cell under a puyo");
      }
      puyo_above[column - 1] = symbol != '.';
    }
    if (std::getchar() != '\n') return refuse(line, kColumns + 1, "expected a line feed");
  }
  if (std::getchar() != EOF) return refuse(kRows + 1, 1, "expected the end of the input");
  return kValid;
}
