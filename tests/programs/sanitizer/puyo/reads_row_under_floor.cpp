// A falling puyo looks at the cell below before checking for the floor, so it reads row 12.
#include <cstdio>
char a[12][6];
int paint(int r, int c, char from, char to) {
    if (r < 0 || r > 11 || c < 0 || c > 5 || a[r][c] != from) return 0;
    a[r][c] = to;
    return 1 + paint(r + 1, c, from, to) + paint(r - 1, c, from, to) + paint(r, c + 1, from, to) + paint(r, c - 1, from, to);
}
bool can_fall(int r, int c) {
    char below = a[r + 1][c];
    return r < 11 && below == '.';
}
int main() {
    for (auto &row : a) for (char &k : row) scanf(" %c", &k);
    int ans = 0;
    while (true) {
        bool hit = false;
        for (int r = 0; r < 12; r++)
            for (int c = 0; c < 6; c++) {
                char k = a[r][c];
                if (k == '.') continue;
                if (paint(r, c, k, '?') >= 4) k = '.', hit = true;
                paint(r, c, '?', k);
            }
        if (!hit) break;
        ans++;
        for (int r = 10; r >= 0; r--)
            for (int c = 0; c < 6; c++)
                for (int y = r; a[y][c] != '.' && can_fall(y, c); y++) a[y + 1][c] = a[y][c], a[y][c] = '.';
    }
    printf("%d\n", ans);
}
