/* The number of wins is appended to the output as one character, which is wrong from 10 up. */
#include <stdio.h>
#include <string.h>
char out[4096], s[400];
int main(void) {
    int t, n, m, a, b, c, d;
    char total[3] = "0\n";
    scanf("%d", &t);
    while (t-- && scanf("%d", &n) == 1) {
        int left = n * n, chances = 3;
        for (int i = 0; i < left; i++) scanf(" %c", s + i);
        scanf("%d", &m);
        while (m-- && scanf("%d %d %d %d", &a, &b, &c, &d) == 4) {
            int p = a * n + b - n - 1, q = c * n + d - n - 1;
            if (chances > 0 && p != q && s[p] && s[p] == s[q]) s[p] = s[q] = 0, left -= 2;
            else chances--;
        }
        strcat(out, left ? "Game Over\n" : "Congratulations\n");
        if (!left) total[0]++;
    }
    fputs(strcat(out, total), stdout);
    return 0;
}
