/* The fill loads a cell before checking the ceiling, so a puyo in the top row makes it read row -1. */
#include <stdio.h>
char g[12][6];
int paint(int r, int c, char from, char to) {
    if (r > 11 || c < 0 || c > 5) return 0;
    char here = g[r][c];
    if (r < 0 || here != from) return 0;
    g[r][c] = to;
    return 1 + paint(r - 1, c, from, to) + paint(r + 1, c, from, to) + paint(r, c - 1, from, to) + paint(r, c + 1, from, to);
}
int main(void) {
    int ans = 0;
    for (int i = 0; i < 72; i++) scanf(" %c", &g[i / 6][i % 6]);
    for (int hit = 1; hit; ans += hit) {
        hit = 0;
        for (int i = 0; i < 72; i++) {
            char k = g[i / 6][i % 6];
            if (k == '.') continue;
            if (paint(i / 6, i % 6, k, '?') >= 4) k = '.', hit = 1;
            paint(i / 6, i % 6, '?', k);
        }
        for (int c = 0; c < 6; c++) {
            int w = 11;
            for (int r = 11; r >= 0; r--) if (g[r][c] != '.') g[w--][c] = g[r][c];
            while (w >= 0) g[w--][c] = '.';
        }
    }
    printf("%d\n", ans);
    return 0;
}
