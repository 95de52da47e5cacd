// Wrong: the fill goes down, left and right, but never up.
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;
string field[12];

void collect(int r, int c, char colour, bool seen[12][6], Cells& group) {
  if (r < 0 || r >= 12 || c < 0 || c >= 6) return;
  if (seen[r][c] || field[r][c] != colour) return;
  seen[r][c] = true;
  group.push_back({r, c});
  collect(r + 1, c, colour, seen, group);
  collect(r, c - 1, colour, seen, group);
  collect(r, c + 1, colour, seen, group);
}

void fall() {
  for (int c = 0; c < 6; c++) {
    int lowest = 11;
    for (int r = 11; r >= 0; r--)
      if (field[r][c] != '.') swap(field[r][c], field[lowest--][c]);
  }
}

bool step() {
  bool seen[12][6] = {}, vanished = false;
  for (int r = 0; r < 12; r++)
    for (int c = 0; c < 6; c++) {
      if (field[r][c] == '.') continue;
      Cells group;
      collect(r, c, field[r][c], seen, group);
      if (group.size() < 4) continue;
      for (auto [y, x] : group) field[y][x] = '.';
      vanished = true;
    }
  fall();
  return vanished;
}

int main() {
  for (string& row : field) cin >> row;
  int steps = 0;
  while (step()) steps++;
  cout << steps << '\n';
}
