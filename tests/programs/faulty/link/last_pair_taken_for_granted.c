/* The game is called won as soon as one pair is left. */
#include <stdio.h>
char map[32][32];
int match(int a, int b, int c, int d) {
    if (a == c && b == d) return 0;
    if (map[a][b] == '*' || map[a][b] != map[c][d]) return 0;
    map[a][b] = map[c][d] = '*';
    return 1;
}
int main(void) {
    int t, n, m, i, j, a, b, c, d, sum = 0;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (i = 1; i <= n; i++) for (j = 1; j <= n; j++) scanf(" %c", &map[i][j]);
        int pairs = n * n / 2, err = 0, over = 0;
        scanf("%d", &m);
        for (i = 0; i < m; i++) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (over) continue;
            if (match(a, b, c, d)) pairs--;
            else err++;
            if (pairs <= 1) puts("Congratulations"), sum++, over = 1;
            if (err == 3) puts("Game Over"), over = 1;
        }
    }
    printf("%d\n", sum);
    return 0;
}
