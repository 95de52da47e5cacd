/* One uncleared cell named twice counts as a match. */
#include <stdio.h>
int main(void) {
    int t, n, m, wins = 0;
    char g[21][21];
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        for (int i = 0; i < n * n; i++) scanf(" %c", &g[i / n + 1][i % n + 1]);
        int left = n * n, bad = 0, a, b, c, d;
        for (scanf("%d", &m); m > 0; m--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (left == 0 || bad == 3) continue;
            if (g[a][b] == g[c][d] && g[a][b] != '*') g[a][b] = '*', g[c][d] = '*', left -= 2;
            else bad++;
        }
        if (left == 0) puts("Congratulations"), wins++;
        if (bad == 3) puts("Game Over");
    }
    printf("%d\n", wins);
    return 0;
}
