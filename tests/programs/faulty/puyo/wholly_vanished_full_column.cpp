// At most 11 marks are swept from a column in a step, so a full column that vanishes whole costs an extra step.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
string col[6];  // top first; 'x' marks a vanished puyo
int recolour(int c, int r, char from, char to) {
    if (c < 0 || c > 5 || r < 0 || r > 11 || col[c][r] != from) return 0;
    col[c][r] = to;
    return 1 + recolour(c + 1, r, from, to) + recolour(c - 1, r, from, to) + recolour(c, r + 1, from, to) + recolour(c, r - 1, from, to);
}
int main() {
    for (int i = 0; i < 72; i++) { char k; cin >> k; col[i % 6] += k; }
    int ans = 0;
    while (true) {
        bool hit = false;
        for (int c = 0; c < 6; c++)
            for (int r = 0; r < 12; r++) {
                char k = col[c][r];
                if (k == '.' || k == 'x') continue;
                bool big = recolour(c, r, k, '?') >= 4;
                recolour(c, r, '?', big ? 'x' : k);
            }
        for (string &s : col) {
            int n = count(s.begin(), s.end(), 'x');
            hit |= n > 0;
            for (int i = 0; i < min(n, 11); i++) s = "." + s.erase(s.find('x'), 1);
        }
        if (!hit) break;
        ans++;
    }
    cout << ans << endl;
}
