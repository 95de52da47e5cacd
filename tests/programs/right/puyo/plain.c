/* Flood fill with a list of cells, then compaction of each column. */
#include <stdio.h>
#include <string.h>
char a[12][8], seen[12][6];
int ys[72], xs[72], n;
void dfs(int y, int x, char k) {
    if (y < 0 || y > 11 || x < 0 || x > 5 || seen[y][x] || a[y][x] != k) return;
    seen[y][x] = 1;
    ys[n] = y, xs[n++] = x;
    dfs(y + 1, x, k); dfs(y - 1, x, k); dfs(y, x + 1, k); dfs(y, x - 1, k);
}
int main(void) {
    int ans = 0;
    for (int y = 0; y < 12; y++) scanf("%7s", a[y]);
    for (;;) {
        int hit = 0;
        memset(seen, 0, sizeof seen);
        for (int y = 0; y < 12; y++)
            for (int x = 0; x < 6; x++) {
                if (a[y][x] == '.') continue;
                n = 0;
                dfs(y, x, a[y][x]);
                if (n < 4) continue;
                hit = 1;
                for (int i = 0; i < n; i++) a[ys[i]][xs[i]] = '.';
            }
        if (!hit) break;
        ans++;
        for (int x = 0; x < 6; x++) {
            int w = 11;
            for (int y = 11; y >= 0; y--) if (a[y][x] != '.') a[w--][x] = a[y][x];
            for (; w >= 0; w--) a[w][x] = '.';
        }
    }
    printf("%d\n", ans);
    return 0;
}
