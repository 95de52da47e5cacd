// The count of wrong moves is reset only by a loss, so it carries over from a won game.
#include <cstdio>
char g[22][22];
int n, m, wrong;
bool play() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf(" %c", &g[i][j]);
    scanf("%d", &m);
    int left = n * n;
    bool lost = false;
    for (int i = 0, a, b, c, d; i < m; i++) {
        scanf("%d %d %d %d", &a, &b, &c, &d);
        if (lost || !left) continue;
        if ((a != c || b != d) && g[a][b] && g[a][b] == g[c][d]) g[a][b] = 0, g[c][d] = 0, left -= 2;
        else if (++wrong == 3) lost = true, wrong = 0;
    }
    return !lost;
}
int main() {
    int t, wins = 0;
    scanf("%d", &t);
    while (t--) {
        if (play()) puts("Congratulations"), wins++;
        else puts("Game Over");
    }
    printf("%d\n", wins);
}
