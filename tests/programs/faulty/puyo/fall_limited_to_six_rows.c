/* Gravity makes as many passes as the field is wide, not as it is high, so long falls stop short. */
#include <stdio.h>
enum { H = 12, W = 6 };
char a[H][W + 1];
int id[H][W];
int label(int r, int c, char k, int n) {
    if (r < 0 || r >= H || c < 0 || c >= W || id[r][c] || a[r][c] != k) return 0;
    id[r][c] = n;
    return 1 + label(r + 1, c, k, n) + label(r - 1, c, k, n) + label(r, c + 1, k, n) + label(r, c - 1, k, n);
}
int main(void) {
    int r, c, ans = 0;
    for (r = 0; r < H; r++) scanf("%s", a[r]);
    for (;;) {
        int size[H * W + 1] = {0}, n = 0, hit = 0;
        for (r = 0; r < H; r++)
            for (c = 0; c < W; c++)
                if (a[r][c] != '.' && !id[r][c]) n++, size[n] = label(r, c, a[r][c], n);
        for (r = 0; r < H; r++)
            for (c = 0; c < W; c++) {
                if (size[id[r][c]] >= 4) a[r][c] = '.', hit = 1;
                id[r][c] = 0;
            }
        if (!hit) break;
        ans++;
        for (int pass = 0; pass < W; pass++)
            for (r = H - 1; r > 0; r--)
                for (c = 0; c < W; c++)
                    if (a[r][c] == '.') a[r][c] = a[r - 1][c], a[r - 1][c] = '.';
    }
    printf("%d\n", ans);
    return 0;
}
