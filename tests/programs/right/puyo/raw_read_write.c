/* Reads with read(0), writes with write(1) and leaves with _exit. */
#include <stdio.h>
#include <unistd.h>
static char in[256], g[84];
static int flood(int p, char from, char to) {
    if (p < 0 || p >= 84 || g[p] != from) return 0;
    g[p] = to;
    return 1 + flood(p - 7, from, to) + flood(p + 7, from, to) + flood(p - 1, from, to) + flood(p + 1, from, to);
}
int main(void) {
    long len = 0, got;
    int steps = 0;
    while ((got = read(0, in + len, sizeof in - len)) > 0) len += got;
    for (int i = 0, k = 0; i < len && k < 72; i++)
        if (in[i] > ' ') g[k + k / 6] = in[i], k++;
    for (int hit = 1; hit; steps += hit) {
        hit = 0;
        for (int p = 0; p < 84; p++) {
            char k = g[p];
            if (k < 'A') continue;
            if (flood(p, k, '+') >= 4) k = '.', hit = 1;
            flood(p, '+', k);
        }
        for (int p = 76; p >= 0; p--)
            for (int q = p; q < 77 && g[q + 7] == '.'; q += 7) g[q + 7] = g[q], g[q] = '.';
    }
    _exit(write(1, in, sprintf(in, "%d\n", steps)) < 0);
}
