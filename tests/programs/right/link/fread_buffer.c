/* A buffered reader over fread, global state and exit(0). */
#include <stdio.h>
#include <stdlib.h>
static char buf[1 << 16], g[21][21];
static size_t pos, len;
static int wins;
static int next(void) {
    if (pos == len) pos = 0, len = fread(buf, 1, sizeof buf, stdin);
    return len ? buf[pos++] : EOF;
}
static int symbol(void) {
    int c;
    do c = next(); while (c != EOF && c <= ' ');
    return c;
}
static int number(void) {
    int v = 0;
    for (int c = symbol(); c >= '0'; c = next()) v = v * 10 + c - '0';
    return v;
}
static char *cell(void) {
    int r = number();
    return &g[r][number()];
}
int main(void) {
    for (int t = number(); t--;) {
        int n = number(), pairs = n * n / 2, lives = 3;
        for (int i = 0; i < n * n; i++) g[i / n + 1][i % n + 1] = symbol();
        for (int m = number(); m--;) {
            char *p = cell(), *q = cell();
            if (!pairs || !lives) continue;
            if (p != q && *p && *p == *q) *p = *q = 0, pairs--;
            else lives--;
        }
        puts(pairs ? "Game Over" : "Congratulations");
        wins += !pairs;
    }
    printf("%d\n", wins);
    exit(0);
}
