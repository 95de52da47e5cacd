/* Direct simulation with scanf. */
#include <stdio.h>
char g[21][21];
int n;
int inside(int x, int y) { return x >= 1 && x <= n && y >= 1 && y <= n; }
int main(void) {
    int t, m, a, b, c, d, wins = 0;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf(" %c", &g[i][j]);
        int left = n * n, wrong = 0;
        scanf("%d", &m);
        while (m--) {
            scanf("%d %d %d %d", &a, &b, &c, &d);
            if (left == 0 || wrong == 3) continue;
            if (inside(a, b) && inside(c, d) && (a != c || b != d) && g[a][b] != '*' && g[a][b] == g[c][d]) {
                g[a][b] = g[c][d] = '*';
                left -= 2;
            } else wrong++;
        }
        if (left == 0) puts("Congratulations"), wins++;
        if (wrong == 3) puts("Game Over");
    }
    printf("%d\n", wins);
    return 0;
}
