// The "something vanished" flag is overwritten with false by a lone puyo later in the scan.
#include <iostream>
#include <vector>
using namespace std;
string s[12];
vector<char *> cells;
bool used[12][6], popped;
void dfs(int i, int j, char k) {
    if (i < 0 || i > 11 || j < 0 || j > 5 || used[i][j] || s[i][j] != k) return;
    used[i][j] = true;
    cells.push_back(&s[i][j]);
    dfs(i + 1, j, k); dfs(i - 1, j, k); dfs(i, j + 1, k); dfs(i, j - 1, k);
}
void visit(int i, int j) {
    cells.clear();
    dfs(i, j, s[i][j]);
    if (cells.size() == 1) { popped = false; return; }
    if (cells.size() < 4) return;
    for (char *p : cells) *p = '.';
    popped = true;
}
int main() {
    for (auto &t : s) cin >> t;
    int ans = 0;
    do {
        popped = false;
        for (auto &row : used) for (bool &u : row) u = false;
        for (int i = 0; i < 12; i++)
            for (int j = 0; j < 6; j++)
                if (s[i][j] != '.' && !used[i][j]) visit(i, j);
        for (int j = 0; j < 6; j++)
            for (int i = 10; i >= 0; i--)
                for (int k = i; k < 11 && s[k + 1][j] == '.'; k++) swap(s[k][j], s[k + 1][j]);
        ans += popped;
    } while (popped);
    cout << ans << "\n";
}
