// A warm host that answers one run with "host", and then misbehaves as its argument says. Without
// an argument it is the program itself.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SAY(...) do { unsigned words[] = {__VA_ARGS__}; if (write(4, words, sizeof words) < 0) return 1; } while (0)
#define LIE(name) if (strcmp(argv[1], name) == 0)
#define HOST 0x74736f68

int main(int argc, char **argv) {
  static char batch[1 << 16];
  if (argc == 1) return printf("fresh") < 0;
  LIE("no-greeting") return 0;
  LIE("bad-greeting") SAY(1);
  LIE("slow-start") usleep(150000);
  SAY(0x6d726177);
  if (read(3, batch, sizeof batch) <= 0) return 1;
  LIE("stray-output") if (write(1, "x", 1) < 0) return 1;
  SAY(36, 0, 0, 0, 0, 0, 4, HOST, 0, 0);
  LIE("huge-reply") SAY(0xffffffff);
  LIE("short-reply") SAY(4, 0);
  LIE("huge-output") SAY(24, 0, 0, 0, 0, 0, 0xfffffff0);
  LIE("huge-list") SAY(32, 0, 0, 0, 0, 0, 0, 0, 0xffffffff);
  LIE("bad-ending") SAY(32, 99, 0, 0, 0, 0, 0, 0, 0);
  LIE("unfit") SAY(32, 6, 0, 0, 0, 0, 0, 0, 0);
  LIE("exit") return 0;
  LIE("crash") *(volatile int *)0 = 1;
  LIE("spin") for (;;) {}
  LIE("half-reply") SAY(32, 0);
  LIE("drip") for (;;) { SAY(1 << 20); usleep(2000); }
  LIE("flood") for (;;) if (write(2, batch, sizeof batch) < 0) break;
  pause();
}
