/* Only the first digit of a coordinate is used. */
#include <stdio.h>
static int coordinate(void) {
    char word[8];
    scanf("%7s", word);
    return word[0] - '1';
}
int main(void) {
    static char b[20][20][2];
    int t, n, m, wins = 0;
    scanf("%d", &t);
    while (t--) {
        int ok = 0, bad = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) scanf("%1s", b[i][j]);
        scanf("%d", &m);
        while (m--) {
            int v[4];
            for (int k = 0; k < 4; k++) v[k] = coordinate();
            char *p = b[v[0]][v[1]], *q = b[v[2]][v[3]];
            if (bad < 3 && p != q && *p == *q && *p != '*') *p = *q = '*', ok++;
            else bad++;
        }
        if (2 * ok == n * n) wins++, puts("Congratulations");
        else puts("Game Over");
    }
    printf("%d\n", wins);
    return 0;
}
