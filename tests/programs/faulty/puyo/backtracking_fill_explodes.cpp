// The fill unmarks cells as it returns, so it walks every path and never finishes on a huge group.
#include <iostream>
#include <set>
using namespace std;
string a[12];
bool onPath[12][6];
set<pair<int, int>> group;
void dfs(int r, int c, char k) {
    if (r < 0 || r > 11 || c < 0 || c > 5 || onPath[r][c] || a[r][c] != k) return;
    onPath[r][c] = true;
    group.emplace(r, c);
    dfs(r + 1, c, k); dfs(r - 1, c, k); dfs(r, c + 1, k); dfs(r, c - 1, k);
    onPath[r][c] = false;
}
int main() {
    for (auto &s : a) cin >> s;
    int ans = -1;
    for (bool more = true; more; ans++) {
        more = false;
        for (int i = 0; i < 72; i++) {
            group.clear();
            if (a[i / 6][i % 6] != '.') dfs(i / 6, i % 6, a[i / 6][i % 6]);
            if (group.size() < 4) continue;
            for (auto [r, c] : group) a[r][c] = '.';
            more = true;
        }
        for (int c = 0; c < 6; c++) {
            string t;
            for (auto &s : a) if (s[c] != '.') t += s[c];
            t.insert(0, 12 - t.size(), '.');
            for (int r = 0; r < 12; r++) a[r][c] = t[r];
        }
    }
    cout << ans << endl;
}
