// Unsynchronised streams, and a board from new[] that is never freed.
#include <iostream>
using namespace std;
int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int t, n, m, wins = 0;
    for (cin >> t; t--;) {
        cin >> n;
        char **g = new char *[n + 1];
        for (int i = 1; i <= n; i++) {
            g[i] = new char[n + 1];
            for (int j = 1; j <= n; j++) cin >> g[i][j];
        }
        int right = 0, wrong = 0, a, b, c, d;
        for (cin >> m; m--;) {
            cin >> a >> b >> c >> d;
            if (wrong >= 3 || (a == c && b == d) || g[a][b] == '*' || g[a][b] != g[c][d]) wrong++;
            else g[a][b] = g[c][d] = '*', right += 2;
        }
        wins += right == n * n;
        cout << (right == n * n ? "Congratulations\n" : "Game Over\n");
    }
    cout << wins << '\n';
}
