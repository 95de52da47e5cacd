// The loop that skips leftover moves tests its count too late, so it hangs when a win comes on the last move.
#include <iostream>
#include <string>
using namespace std;
int main() {
    int t, wins = 0;
    cin >> t;
    while (t--) {
        size_t n, m, a, b, c, d, wrong = 0;
        cin >> n;
        string s(n * n, ' ');
        for (char &k : s) cin >> k;
        cin >> m;
        while (wrong < 3 && s != string(n * n, '*')) {
            cin >> a >> b >> c >> d;
            m--;
            size_t p = (a - 1) * n + b - 1, q = (c - 1) * n + d - 1;
            if (p != q && s[p] == s[q] && s[p] != '*') s[p] = s[q] = '*';
            else wrong++;
        }
        if (wrong == 3) {
            cout << "Game Over\n";
            while (m--) cin >> a >> b >> c >> d;
        } else {
            cout << "Congratulations\n";
            wins++;
            do cin >> a >> b >> c >> d; while (--m);
        }
    }
    cout << wins << "\n";
}
