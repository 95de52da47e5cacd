// Breadth-first search with a queue, reading with cin.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
int main() {
    vector<string> a(12);
    for (auto &s : a) cin >> s;
    int ans = 0;
    while (true) {
        bool vis[12][6] = {}, hit = false;
        for (int i = 0; i < 12; i++)
            for (int j = 0; j < 6; j++) {
                if (a[i][j] == '.' || vis[i][j]) continue;
                queue<pair<int, int>> q;
                vector<pair<int, int>> group;
                q.push({i, j});
                vis[i][j] = true;
                for (; !q.empty(); q.pop()) {
                    group.push_back(q.front());
                    for (int d = 0; d < 4; d++) {
                        int y = q.front().first + dy[d], x = q.front().second + dx[d];
                        if (y < 0 || y >= 12 || x < 0 || x >= 6 || vis[y][x] || a[y][x] != a[i][j]) continue;
                        vis[y][x] = true;
                        q.push({y, x});
                    }
                }
                if (group.size() < 4) continue;
                hit = true;
                for (auto &p : group) a[p.first][p.second] = '.';
            }
        if (!hit) break;
        ans++;
        for (int j = 0; j < 6; j++)
            for (int i = 11, w = 11; i >= 0; i--)
                if (a[i][j] != '.') swap(a[i][j], a[w--][j]);
    }
    cout << ans << endl;
    return 0;
}
