// A shift stops at the top puyo of the stack and leaves it in place too, so it is duplicated.
#include <cstdio>
#include <set>
char b[12][8];
void collect(int r, int c, char k, std::set<int> &s) {
    if (r < 0 || r > 11 || c < 0 || c > 5 || b[r][c] != k || !s.insert(r * 6 + c).second) return;
    collect(r - 1, c, k, s), collect(r + 1, c, k, s), collect(r, c - 1, k, s), collect(r, c + 1, k, s);
}
bool turn() {
    std::set<int> all;
    for (int p = 0; p < 72; p++) {
        std::set<int> s;
        if (b[p / 6][p % 6] != '.') collect(p / 6, p % 6, b[p / 6][p % 6], s);
        if (s.size() > 3) all.insert(s.begin(), s.end());
    }
    for (int p : all) {
        int r = p / 6, c = p % 6;
        b[r][c] = '.';
        for (; r > 0 && b[r - 1][c] != '.'; r--) b[r][c] = b[r - 1][c];
    }
    return !all.empty();
}
int main() {
    for (auto &row : b) scanf("%s", row);
    unsigned n = 0;
    while (turn()) n++;
    printf("%u\n", n);
}
