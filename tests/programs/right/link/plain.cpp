// Direct simulation with cin.
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int main() {
    int t, wins = 0;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n;
        vector<string> g(21, string(21, '*'));
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) cin >> g[i][j];
        cin >> m;
        int left = n * n, wrong = 0;
        while (m--) {
            int a, b, c, d;
            cin >> a >> b >> c >> d;
            if (left == 0 || wrong == 3) continue;
            if ((a != c || b != d) && g[a][b] != '*' && g[a][b] == g[c][d]) {
                g[a][b] = g[c][d] = '*';
                left -= 2;
            } else wrong++;
        }
        if (left == 0) cout << "Congratulations" << endl, wins++;
        if (wrong == 3) cout << "Game Over" << endl;
    }
    cout << wins << endl;
    return 0;
}
