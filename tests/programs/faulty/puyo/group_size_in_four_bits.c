/* A cell keeps its group's size in a 4-bit field, so a group of 16 to 19 looks too small. */
#include <stdio.h>
struct cell { unsigned colour : 8, size : 4, seen : 1; } f[14 * 8];
static const int step[4] = {1, -1, 8, -8};
int main(void) {
    int ans = 0;
    for (int i = 0; i < 72; i++) {
        char ch;
        scanf(" %c", &ch);
        f[(i / 6 + 1) * 8 + i % 6 + 1].colour = ch == '.' ? 0 : ch;
    }
    for (;; ans++) {
        int hit = 0, q[72];
        for (int s = 8; s < 104; s++) f[s].seen = f[s].size = 0;
        for (int s = 8; s < 104; s++) {
            if (!f[s].colour || f[s].seen) continue;
            int n = 0;
            f[q[n++] = s].seen = 1;
            for (int h = 0; h < n; h++)
                for (int d = 0; d < 4; d++) {
                    int t = q[h] + step[d];
                    if (f[t].colour == f[s].colour && !f[t].seen) f[q[n++] = t].seen = 1;
                }
            for (int h = 0; h < n; h++) f[q[h]].size = n;
        }
        for (int s = 8; s < 104; s++)
            if (f[s].size >= 4) {
                hit = 1;
                for (int t = s; t >= 8; t -= 8) f[t] = f[t - 8];
            }
        if (!hit) break;
    }
    printf("%d\n", ans);
    return 0;
}
