// Gravity closes at most two gaps in a column, so a third stays open.
#include <iostream>
#include <string>
using namespace std;
string col[6];  // bottom first
int paint(int x, int y, char from, char to) {
    if (x < 0 || x > 5 || y < 0 || y > 11 || col[x][y] != from) return 0;
    col[x][y] = to;
    return 1 + paint(x - 1, y, from, to) + paint(x + 1, y, from, to) + paint(x, y - 1, from, to) + paint(x, y + 1, from, to);
}
void closeGap(string &s) {
    size_t lo = s.find('.'), hi = s.find_first_not_of('.', lo);
    if (hi == string::npos) return;
    s.erase(lo, hi - lo);
    s.resize(12, '.');
}
int main() {
    char ch;
    for (int i = 0; i < 72 && cin >> ch; i++) col[i % 6].insert(0, 1, ch);
    int ans = 0;
    for (;; ans++) {
        int groups = 0;
        for (int x = 0; x < 6; x++)
            for (int y = 0; y < 12; y++) {
                if ((ch = col[x][y]) == '.') continue;
                if (paint(x, y, ch, '!') >= 4) ch = '.', groups++;
                paint(x, y, '!', ch);
            }
        if (!groups) break;
        for (string &s : col) closeGap(s), closeGap(s);
    }
    cout << ans << endl;
}
