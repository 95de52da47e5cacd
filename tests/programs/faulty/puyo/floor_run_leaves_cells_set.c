/* When the vanished run touches the floor, the cells that the shift vacates stay set. */
#include <stdio.h>
#include <string.h>
char a[12][8], seen[12][6], gone[12][6];
int fill(int r, int c, char k, char v[12][6]) {
    if (r < 0 || r > 11 || c < 0 || c > 5 || v[r][c] || a[r][c] != k) return 0;
    v[r][c] = 1;
    return 1 + fill(r - 1, c, k, v) + fill(r + 1, c, k, v) + fill(r, c - 1, k, v) + fill(r, c + 1, k, v);
}
void settle(int c) {
    int run = 0;
    for (int r = 0; r < 12; r++) {
        if (gone[r][c]) { run++; continue; }
        if (run == 0) continue;
        for (int k = r - 1; k >= 0; k--) a[k][c] = k >= run ? a[k - run][c] : '.';
        run = 0;
    }
    for (int k = 11; k >= run; k--) a[k][c] = a[k - run][c];
}
int main(void) {
    int ans;
    for (int r = 0; r < 12; r++) scanf("%s", a[r]);
    for (ans = 0; ans < 72; ans++) {
        int any = 0;
        memset(seen, 0, sizeof seen);
        memset(gone, 0, sizeof gone);
        for (int i = 0; i < 72; i++) {
            char k = a[i / 6][i % 6];
            if (k != '.' && fill(i / 6, i % 6, k, seen) >= 4) any += fill(i / 6, i % 6, k, gone);
        }
        if (!any) break;
        for (int c = 0; c < 6; c++) settle(c);
    }
    printf("%d\n", ans);
    return 0;
}
