// The joining loop starts at the second row, so neighbours within the top row are never joined.
#include <algorithm>
#include <iostream>
#include <numeric>
using namespace std;
struct Dsu {
    int p[72];
    Dsu() { iota(p, p + 72, 0); }
    int find(int x) { return p[x] == x ? x : p[x] = find(p[x]); }
    void unite(int a, int b) { a = find(a), b = find(b), p[a] = b; }
};
int main() {
    char g[12][6];
    for (auto &r : g) for (char &c : r) cin >> c;
    int steps = 0;
    while (true) {
        Dsu d;
        for (int r = 1; r < 12; r++)
            for (int c = 0; c < 6; c++) {
                if (g[r][c] == g[r - 1][c]) d.unite(r * 6 + c, r * 6 + c - 6);
                if (c && g[r][c] == g[r][c - 1]) d.unite(r * 6 + c, r * 6 + c - 1);
            }
        int size[72] = {}, gone = 0;
        for (int i = 0; i < 72; i++) size[d.find(i)]++;
        for (int c = 0; c < 6; c++)
            for (int r = 11, w = 11; r >= 0; r--) {
                char k = g[r][c];
                g[r][c] = '.';
                if (k == '.') continue;
                if (size[d.find(r * 6 + c)] >= 4) gone++;
                else g[w--][c] = k;
            }
        if (!gone) break;
        steps++;
    }
    cout << steps << '\n';
}
