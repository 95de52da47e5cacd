// Global state that relies on its initial values, recursion over steps, and exit(0).
#include <cstdio>
#include <cstdlib>
#include <vector>
std::vector<char> col[6];
int stamp[6][12], now, chain;
int size_at(int x, int y, char k) {
    if (x < 0 || x > 5 || y < 0 || y >= (int)col[x].size() || col[x][y] != k || stamp[x][y] == now) return 0;
    stamp[x][y] = now;
    return 1 + size_at(x - 1, y, k) + size_at(x + 1, y, k) + size_at(x, y - 1, k) + size_at(x, y + 1, k);
}
void simulate() {
    std::vector<char> rest[6];
    bool hit = false;
    for (int x = 0; x < 6; x++)
        for (int y = 0; y < (int)col[x].size(); y++) {
            now++;
            if (size_at(x, y, col[x][y]) < 4) rest[x].push_back(col[x][y]);
            else hit = true;
        }
    if (!hit) {
        printf("%d", chain);
        exit(0);
    }
    for (int x = 0; x < 6; x++) col[x] = rest[x];
    chain++;
    simulate();
}
int main() {
    char k;
    for (int i = 0; scanf(" %c", &k) == 1; i++)
        if (k != '.') col[i % 6].insert(col[i % 6].begin(), k);
    simulate();
}
