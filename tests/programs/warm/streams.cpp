// Leaves state behind in the standard streams and in static objects.
#include <cstdlib>
#include <iostream>

struct Tally {
  int* runs = new int(0);
  ~Tally() { std::cout << "bye " << *runs << '\n'; }
} tally;

int main(int argc, char**) {
  if (argc > 1) std::ios::sync_with_stdio(false);
  static int* cells = new int[4]();
  int n = 0;
  std::cin >> n;
  try {
    throw n;
  } catch (int thrown) {
    std::cout << thrown << ' ' << cells[n % 10]++ << std::endl;
  }
  ++*tally.runs;
  std::cout << std::hex << std::showpos;
  std::cin.setstate(std::ios::failbit);
  if (n == 21) std::exit(3);
}
