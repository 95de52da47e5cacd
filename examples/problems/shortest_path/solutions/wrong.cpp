// Settles a town when it enters the queue, not when it leaves it.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  vector<vector<pair<int, int>>> roads(n + 1);
  for (int i = 0, u, v, w; i < m; ++i) {
    scanf("%d %d %d", &u, &v, &w);
    roads[u].push_back({v, w});
    roads[v].push_back({u, w});
  }
  vector<int> distance(n + 1, -1);
  priority_queue<pair<int, int>> queue;
  distance[1] = 0;
  queue.push({0, 1});
  while (!queue.empty()) {
    int town = queue.top().second;
    queue.pop();
    for (auto [next, length] : roads[town]) {
      if (distance[next] != -1) continue;
      distance[next] = distance[town] + length;
      queue.push({-distance[next], next});
    }
  }
  printf("%d\n", distance[n]);
}
