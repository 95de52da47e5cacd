/* A shift does not clear the top cell of the field, so a full column gains a copy of its top puyo. */
#include <stdio.h>
char f[12][7];
int count(int y, int x, char from, char to) {
    if (y < 0 || y >= 12 || x < 0 || x >= 6 || f[y][x] != from) return 0;
    f[y][x] = to;
    return 1 + count(y + 1, x, from, to) + count(y - 1, x, from, to) + count(y, x + 1, from, to) + count(y, x - 1, from, to);
}
int main(void) {
    int y, x, k, chain = 0, again = 1;
    for (y = 0; y < 12; y++) scanf("%s", f[y]);
    while (again && chain < 100) {
        again = 0;
        for (y = 0; y < 12; y++)
            for (x = 0; x < 6; x++) {
                char c = f[y][x];
                if (c == '.' || c == '#') continue;
                if (count(y, x, c, '?') >= 4) c = '#', again = 1;
                count(y, x, '?', c);
            }
        for (y = 0; y < 12; y++)
            for (x = 0; x < 6; x++)
                if (f[y][x] == '#') {
                    f[y][x] = '.';
                    for (k = y; k > 0; k--) f[k][x] = f[k - 1][x];
                }
        chain += again;
    }
    printf("%d\n", chain);
    return 0;
}
