// A win only resets the count of wrong moves, so three more moves print Game Over as well.
#include <iostream>
using namespace std;
char g[25][25];
int main() {
    int T, won = 0;
    cin >> T;
    while (T--) {
        int n, m, lives = 3;
        cin >> n;
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) cin >> g[i][j];
        int pairs = n * n / 2;
        cin >> m;
        while (m--) {
            int a, b, c, d;
            cin >> a >> b >> c >> d;
            if (lives == 0) continue;
            char &p = g[a][b], &q = g[c][d];
            if (&p == &q || p != q || p == '*') {
                if (--lives == 0) cout << "Game Over\n";
                continue;
            }
            p = q = '*';
            if (--pairs == 0) cout << "Congratulations\n", won++, lives = 3;
        }
    }
    cout << won << "\n";
}
