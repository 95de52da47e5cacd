/* Only groups of exactly four vanish. */
#include <stdio.h>
int up[72], size[72];
char g[72];
int find(int x) { return up[x] == x ? x : find(up[x]); }
void join(int a, int b) {
    if (g[a] != g[b] || (a = find(a)) == (b = find(b))) return;
    up[a] = b;
    size[b] += size[a];
}
int main(void) {
    int i, ans = -1, hit = 1;
    for (i = 0; i < 72; i++) scanf(" %c", g + i);
    while (hit) {
        ans++, hit = 0;
        for (i = 0; i < 72; i++) up[i] = i, size[i] = 1;
        for (i = 0; i < 72; i++) {
            if (i % 6) join(i, i - 1);
            if (i >= 6) join(i, i - 6);
        }
        for (i = 0; i < 72; i++)
            if (g[i] != '.' && size[find(i)] == 4) {
                for (int k = i; k >= 0; k -= 6) g[k] = k >= 6 ? g[k - 6] : '.';
                hit = 1;
            }
    }
    printf("%d\n", ans);
    return 0;
}
