// scanf, a global map, and a total printed by a static destructor.
#include <cstdio>
#include <map>
struct Tally {
    int wins = 0;
    ~Tally() { printf("%d\n", wins); }
} tally;
std::map<std::pair<int, int>, char> open_cells;
int main() {
    int t, n, m, a, b, c, d;
    scanf("%d", &t);
    while (t--) {
        open_cells.clear();
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf(" %c", &open_cells[{i, j}]);
        scanf("%d", &m);
        for (int wrong = 0; m--;) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (wrong == 3 || open_cells.empty()) continue;
            auto p = open_cells.find({a, b}), q = open_cells.find({c, d}), none = open_cells.end();
            if (p != none && q != none && p != q && p->second == q->second) open_cells.erase(p), open_cells.erase(q);
            else if (++wrong == 3) puts("Game Over");
        }
        if (open_cells.empty()) puts("Congratulations"), tally.wins++;
    }
}
