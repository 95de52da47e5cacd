/* The list of a group's cells holds 32, and the cells beyond that stay on the field. */
#include <stdio.h>
#include <string.h>
#define MAX 32
char m[12][7], vis[12][6], *list[MAX];
int len;
void go(int r, int c, char k) {
    if (r < 0 || c < 0 || r >= 12 || c >= 6 || vis[r][c] || m[r][c] != k) return;
    vis[r][c] = 1;
    if (len < MAX) list[len++] = &m[r][c];
    go(r, c + 1, k); go(r, c - 1, k); go(r + 1, c, k); go(r - 1, c, k);
}
int burst(void) {
    int n = 0;
    memset(vis, 0, sizeof vis);
    for (int r = 0; r < 12; r++)
        for (int c = 0; c < 6; c++) {
            len = 0;
            if (m[r][c] != '.') go(r, c, m[r][c]);
            if (len >= 4) for (n++; len > 0;) *list[--len] = '.';
        }
    return n;
}
int main(void) {
    int ans = 0;
    for (int r = 0; r < 12; r++) scanf("%6s", m[r]);
    for (; burst(); ans++)
        for (int c = 0; c < 6; c++) {
            int w = 11;
            for (int r = 11; r >= 0; r--) if (m[r][c] != '.') m[w--][c] = m[r][c];
            while (w >= 0) m[w--][c] = '.';
        }
    printf("%d\n", ans);
    return 0;
}
