// The count of cleared cells is a byte, which wraps before a board of 16 or more is empty.
#include <cstdint>
#include <iostream>
#include <vector>
struct Game {
    std::vector<char> cells;
    uint8_t cleared = 0, wrong = 0;
    bool won() const { return cleared == cells.size(); }
    void move(int p, int q) {
        if (won() || wrong == 3) return;
        if (p == q || cells[p] == '*' || cells[p] != cells[q]) { wrong++; return; }
        cells[p] = cells[q] = '*';
        cleared += 2;
    }
};
int main() {
    int t, n, m, wins = 0;
    for (std::cin >> t; t--;) {
        Game g;
        std::cin >> n;
        g.cells.resize(n * n);
        for (char &c : g.cells) std::cin >> c;
        for (std::cin >> m; m--;) {
            int a, b, c, d;
            std::cin >> a >> b >> c >> d;
            g.move((a - 1) * n + b - 1, (c - 1) * n + d - 1);
        }
        wins += g.won();
        std::cout << (g.won() ? "Congratulations" : "Game Over") << '\n';
    }
    std::cout << wins << '\n';
}
