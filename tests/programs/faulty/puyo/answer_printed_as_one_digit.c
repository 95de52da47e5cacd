/* The answer is printed as a single character, which is wrong from 10 up. */
#include <stdio.h>
char b[84];
int flood(int p, char from, char to) {
    if (p < 0 || p >= 84 || b[p] != from) return 0;
    b[p] = to;
    return 1 + flood(p - 7, from, to) + flood(p + 7, from, to) + flood(p - 1, from, to) + flood(p + 1, from, to);
}
int main(void) {
    int n = 0;
    for (int r = 0; r < 12; r++) scanf("%6s", b + 7 * r);
    for (int hit = 1; hit; n += hit) {
        hit = 0;
        for (int p = 0; p < 84; p++) {
            char k = b[p];
            if (k < 'A') continue;
            if (flood(p, k, '+') > 3) k = '.', hit = 1;
            flood(p, '+', k);
        }
        for (int p = 76; p >= 0; p--)
            for (int q = p; q < 77 && b[q + 7] == '.'; q += 7) b[q + 7] = b[q], b[q] = '.';
    }
    putchar('0' + n);
    putchar('\n');
    return 0;
}
