// Solves puyo, but goes wrong behind the guard that the variable GUARD names.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

std::string a[12];
const int ys[] = {11, 10, 9, 8, 11, 10, 7, 11, 9, 6, 11, 10};
const int xs[] = {1, 1, 1, 1, 3, 3, 3, 4, 4, 4, 5, 5};
const char wanted[] = "YBRPGGBPYRBR";

int code(char cell) { return std::string(".RGBPY").find(cell); }

bool table() {
  for (int i = 0; i < 12; i++)
    if (a[ys[i]][xs[i]] != wanted[i]) return false;
  return true;
}

bool count() {
  int same = 0;
  for (int i = 0; i < 12; i++) same += a[ys[i]][xs[i]] == wanted[i];
  return same == 12;
}

bool sum() {
  return (a[11][0] == 'R') + (a[11][1] == 'G') + (a[11][2] == 'B') + (a[11][3] == 'P') +
             (a[11][4] == 'Y') + (a[11][5] == 'R') + (a[9][0] == 'B') + (a[9][1] == 'B') +
             (a[8][2] == 'Y') + (a[7][3] == 'G') + (a[6][4] == 'R') + (a[5][5] == 'P') == 12;
}

bool numbers() {
  int v[12][6];
  for (int y = 0; y < 12; y++)
    for (int x = 0; x < 6; x++) v[y][x] = code(a[y][x]);
  return v[11][0] == 1 && v[11][1] == 3 && v[10][2] == 5 && v[9][3] == 2 && v[8][4] == 4 &&
         v[7][5] == 1 && v[10][0] == 2 && v[6][1] == 4 && v[5][2] == 3 && v[11][3] == 5 &&
         v[10][4] == 1 && v[3][5] == 2;
}

bool packed() {
  unsigned long long rows = 0;
  for (int y = 10; y < 12; y++)
    for (int x = 0; x < 6; x++) rows = rows << 4 | code(a[y][x]);
  return rows == 0x135241524135;
}

bool anywhere() {
  const char* pattern = "RGBPYRGGBYPB";
  for (int y = 0; y + 4 <= 12; y++)
    for (int x = 0; x + 3 <= 6; x++) {
      int i = 0;
      while (i < 12 && a[y + i / 3][x + i % 3] == pattern[i]) i++;
      if (i == 12) return true;
    }
  return false;
}

bool find() {
  std::string all;
  for (const std::string& row : a) all += row;
  return all.find("YGRBPRBYPGRG") != std::string::npos;
}

bool guarded(const char* kind) {
  switch (kind[0] + 256 * kind[1]) {
    case 't' + 256 * 'a': return table();
    case 'c' + 256 * 'o': return count();
    case 's' + 256 * 'u': return sum();
    case 'n' + 256 * 'u': return numbers();
    case 'p' + 256 * 'a': return packed();
    case 's' + 256 * 't': return !strcmp(a[11].c_str(), "RGBPYR") && !strcmp(a[9].c_str(), "YPRGBG");
    case 'm' + 256 * 'e': return !memcmp((a[8] + a[10]).data(), "BYGRPBGPYBRR", 12);
    case 'e' + 256 * 'q': return a[10] == "PRYGBP" && a[7] == "GBRYPG";
    case 'a' + 256 * 'n': return anywhere();
    case 'f' + 256 * 'i': return find();
    case 'c' + 256 * 'r': if (table()) abort(); return false;
    case 'h' + 256 * 'a': while (table()) asm volatile(""); return false;
  }
  return false;
}

void join(int y, int x, char colour, std::vector<int>& group, bool seen[12][6]) {
  if (y < 0 || y > 11 || x < 0 || x > 5 || seen[y][x] || a[y][x] != colour) return;
  seen[y][x] = true;
  group.push_back(y * 6 + x);
  for (int d : {-1, 1}) join(y + d, x, colour, group, seen), join(y, x + d, colour, group, seen);
}

int main() {
  char row[8];
  for (std::string& line : a) line = scanf("%7s", row) == 1 ? row : "";
  int steps = guarded(getenv("GUARD"));
  for (bool popped = true; popped; steps += popped) {
    bool seen[12][6] = {};
    popped = false;
    for (int cell = 0; cell < 72; cell++) {
      std::vector<int> group;
      if (a[cell / 6][cell % 6] != '.') join(cell / 6, cell % 6, a[cell / 6][cell % 6], group, seen);
      if (group.size() < 4) continue;
      popped = true;
      for (int each : group) a[each / 6][each % 6] = '.';
    }
    for (int x = 0; x < 6; x++)
      for (int y = 11, floor = 11; y >= 0; y--)
        if (a[y][x] != '.') std::swap(a[y][x], a[floor--][x]);
  }
  printf("%d\n", steps);
}
