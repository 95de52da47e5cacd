// Wrong: two different cleared cells match, and count as two more cleared.
#include <iostream>
using namespace std;

char board[21][21];

int main() {
  int games, wins = 0;
  cin >> games;
  while (games--) {
    int n, moves;
    cin >> n;
    for (int r = 1; r <= 20; r++)
      for (int c = 1; c <= 20; c++) {
        board[r][c] = '*';
        if (r <= n && c <= n) cin >> board[r][c];
      }
    int cleared = 0, wrong = 0;
    cin >> moves;
    while (moves--) {
      int x1, y1, x2, y2;
      cin >> x1 >> y1 >> x2 >> y2;
      if (cleared == n * n || wrong == 3) continue;
      char &first = board[x1][y1], &second = board[x2][y2];
      bool differ = x1 != x2 || y1 != y2;
      if (differ && first == second) {
        first = '*';
        second = '*';
        cleared += 2;
        if (cleared == n * n) {
          cout << "Congratulations\n";
          wins++;
        }
      } else if (++wrong == 3) {
        cout << "Game Over\n";
      }
    }
  }
  cout << wins << '\n';
}
