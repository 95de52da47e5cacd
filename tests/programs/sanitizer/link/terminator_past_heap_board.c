/* The board is allocated without room for its terminator, which is written one byte past the end. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    int t, n, m, a, b, c, d, wins = 0;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        char *s = malloc(n * n);
        for (int i = 0; i < n * n; i++) scanf(" %c", s + i);
        s[n * n] = '\0';
        scanf("%d", &m);
        for (int wrong = 0; m--;) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            int p = (a - 1) * n + b - 1, q = (c - 1) * n + d - 1;
            if (wrong < 3 && p != q && s[p] != '*' && s[p] == s[q]) s[p] = s[q] = '*';
            else wrong++;
        }
        int won = s[strspn(s, "*")] == '\0';
        puts(won ? "Congratulations" : "Game Over");
        wins += won;
        free(s);
    }
    printf("%d\n", wins);
    return 0;
}
