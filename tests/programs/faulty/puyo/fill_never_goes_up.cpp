// The fill goes down, left and right only, so it misses the far arm of a hook.
#include <bits/stdc++.h>
using namespace std;
int dy[] = {1, 0, 0}, dx[] = {0, -1, 1};
int main() {
    vector<string> a(12);
    for (auto &s : a) cin >> s;
    for (int ans = 0;; ans++) {
        bool hit = false, vis[12][6] = {};
        for (int i = 0; i < 12; i++)
            for (int j = 0; j < 6; j++) {
                if (a[i][j] == '.' || vis[i][j]) continue;
                vector<pair<int, int>> q{{i, j}};
                vis[i][j] = true;
                for (size_t h = 0; h < q.size(); h++)
                    for (int d = 0; d < 3; d++) {
                        int y = q[h].first + dy[d], x = q[h].second + dx[d];
                        if (y > 11 || x < 0 || x > 5 || vis[y][x] || a[y][x] != a[i][j]) continue;
                        vis[y][x] = true;
                        q.push_back({y, x});
                    }
                if (q.size() < 4) continue;
                hit = true;
                for (auto [y, x] : q) a[y][x] = '.';
            }
        if (!hit) return cout << ans << '\n', 0;
        for (int j = 0; j < 6; j++)
            for (int i = 11, w = 11; i >= 0; i--)
                if (a[i][j] != '.') swap(a[i][j], a[w--][j]);
    }
}
