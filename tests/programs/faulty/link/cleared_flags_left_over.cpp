// The reset of the cleared flags covers too few bytes, so flags from row 6 down survive into the next game.
#include <cstdio>
#include <cstring>
int gone[20][20];
char sym[20][20];
int main() {
    int T, wins = 0;
    scanf("%d", &T);
    for (int t = 0; t < T; t++) {
        memset(gone, 0, 20 * 20);
        int n, m, hits = 0, misses = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) scanf(" %c", &sym[i][j]);
        scanf("%d", &m);
        for (int k = 0; k < m; k++) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            a--, b--, c--, d--;
            if (misses == 3) continue;
            if (gone[a][b] || gone[c][d] || sym[a][b] != sym[c][d] || (a == c && b == d)) misses++;
            else gone[a][b] = 1, gone[c][d] = 1, hits += 2;
        }
        if (hits == n * n) wins++;
        puts(hits == n * n ? "Congratulations" : "Game Over");
    }
    printf("%d\n", wins);
}
