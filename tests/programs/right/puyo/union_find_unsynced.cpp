// Union-find, unsynchronised streams, and arrays from new[] that are never freed.
#include <bits/stdc++.h>
using namespace std;
int *parent;
int root(int x) { return parent[x] < 0 ? x : parent[x] = root(parent[x]); }
void unite(int a, int b) {
    a = root(a), b = root(b);
    if (a != b) parent[a] += parent[b], parent[b] = a;
}
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    char *g = new char[72];
    for (int i = 0; i < 72; i++) cin >> g[i];
    int ans = -1;
    for (bool hit = true; hit; ans++) {
        hit = false;
        parent = new int[72];
        fill(parent, parent + 72, -1);
        for (int i = 0; i < 72; i++) {
            if (i % 6 && g[i] == g[i - 1]) unite(i, i - 1);
            if (i >= 6 && g[i] == g[i - 6]) unite(i, i - 6);
        }
        for (int i = 0; i < 72; i++)
            if (g[i] != '.' && parent[root(i)] <= -4) {
                hit = true;
                for (int k = i; k >= 0; k -= 6) g[k] = k < 6 ? '.' : g[k - 6];
            }
    }
    cout << ans << '\n';
}
