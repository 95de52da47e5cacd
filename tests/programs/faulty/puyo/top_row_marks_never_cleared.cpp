// Marks of vanished puyos are never cleared from the top row, so four of them there vanish for ever.
#include <iostream>
using namespace std;
char a[12][6];
bool seen[12][6], mark[12][6];
int dfs(int r, int c, char k, bool v[12][6]) {
    if (r < 0 || r > 11 || c < 0 || c > 5 || v[r][c] || a[r][c] != k) return 0;
    v[r][c] = true;
    return 1 + dfs(r + 1, c, k, v) + dfs(r - 1, c, k, v) + dfs(r, c + 1, k, v) + dfs(r, c - 1, k, v);
}
int main() {
    for (auto &row : a) for (char &x : row) cin >> x;
    volatile unsigned ans = 0;
    while (true) {
        for (auto &row : seen) for (bool &x : row) x = false;
        for (int r = 0; r < 12; r++)
            for (int c = 0; c < 6; c++)
                if (a[r][c] != '.' && dfs(r, c, a[r][c], seen) >= 4) dfs(r, c, a[r][c], mark);
        int gone = 0;
        for (int r = 0; r < 12; r++)
            for (int c = 0; c < 6; c++)
                if (mark[r][c]) {
                    gone++;
                    for (int k = r; k > 0; k--) a[k][c] = a[k - 1][c];
                    a[0][c] = '.';
                }
        if (gone < 4) break;
        ans = ans + 1;
        for (int r = 11; r > 0; r--)
            for (int c = 0; c < 6; c++) mark[r][c] = false;
    }
    cout << ans << endl;
}
