// Of five copied scans, the one for purple stops two rows early, missing a purple group within the top two rows.
#include <cstdio>
char a[12][7];
int paint(int r, int c, char from, char to) {
    if (r < 0 || r > 11 || c < 0 || c > 5 || a[r][c] != from) return 0;
    a[r][c] = to;
    return 1 + paint(r - 1, c, from, to) + paint(r + 1, c, from, to) + paint(r, c - 1, from, to) + paint(r, c + 1, from, to);
}
int popRow(int r, char k) {
    int n = 0;
    for (int c = 0; c < 6; c++) {
        if (paint(r, c, k, '-') >= 4) n += paint(r, c, '-', '.');
        else paint(r, c, '-', k);
    }
    return n;
}
int main() {
    for (int r = 0; r < 12; r++) scanf("%s", a[r]);
    int ans = 0;
    while (1) {
        int n = 0;
        for (int r = 11; r >= 0; r--) n += popRow(r, 'R');
        for (int r = 11; r >= 0; r--) n += popRow(r, 'G');
        for (int r = 11; r >= 0; r--) n += popRow(r, 'B');
        for (int r = 11; r > 1; r--) n += popRow(r, 'P');
        for (int r = 11; r >= 0; r--) n += popRow(r, 'Y');
        if (n == 0) break;
        ans++;
        while (n--)
            for (int r = 11; r > 0; r--)
                for (int c = 0; c < 6; c++)
                    if (a[r][c] == '.') a[r][c] = a[r - 1][c], a[r - 1][c] = '.';
    }
    printf("%d\n", ans);
}
