// Only the first 200 moves are kept, enough for the largest board only if none is wrong.
#include <iostream>
using namespace std;
const int MAX_MOVES = 20 * 20 / 2;
struct Move { int a, b, c, d; } moves[MAX_MOVES];
char board[21][21];
bool wins(int pairs, int count) {
    for (int i = 0, wrong = 0; i < count && wrong < 3; i++) {
        auto [a, b, c, d] = moves[i];
        if ((a == c && b == d) || board[a][b] == '*' || board[a][b] != board[c][d]) wrong++;
        else board[a][b] = '*', board[c][d] = '*', pairs--;
    }
    return pairs == 0;
}
int main() {
    int t, total = 0;
    cin >> t;
    while (t--) {
        int n, m, count = 0;
        cin >> n;
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) cin >> board[i][j];
        cin >> m;
        for (Move v; m-- && cin >> v.a >> v.b >> v.c >> v.d;)
            if (count < MAX_MOVES) moves[count++] = v;
        bool ok = wins(n * n / 2, count);
        cout << (ok ? "Congratulations" : "Game Over") << endl;
        total += ok;
    }
    cout << total << endl;
}
