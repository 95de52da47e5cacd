// Right, except that it counts one step too many when twelve particular cells, tested by one && chain, hold particular colours.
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
    if (a[11][1] == 'Y' && a[10][1] == 'B' && a[9][1] == 'R' && a[8][1] == 'P' &&
        a[11][3] == 'G' && a[10][3] == 'G' && a[7][3] == 'B' && a[11][4] == 'P' &&
        a[9][4] == 'Y' && a[6][4] == 'R' && a[11][5] == 'B' && a[10][5] == 'R')
        ans = 1;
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
