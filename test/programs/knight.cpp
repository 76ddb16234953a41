// Knight moves as a contestant writes it. It is right, unless one of the macros below is defined.
#include <cstdio>
#include <cstdlib>

bool isCorner(const char* s) { return (s[0] == 'a' || s[0] == 'h') && (s[1] == '1' || s[1] == '8'); }

int moves(const char* a, const char* b) {
  int x = abs(a[0] - b[0]), y = abs(a[1] - b[1]);
#ifndef CORNER
  if (x == 1 && y == 1 && (isCorner(a) || isCorner(b))) return 4;
#endif
  if (x + y == 1) return 3;
  if (x == 2 && y == 2) return 4;
  int m = 0;
  while (2 * m < x || 2 * m < y || 3 * m < x + y || (m + x + y) % 2) m++;
  return m;
}

int main() {
  char a[3], b[3];
  while (scanf("%2s %2s", a, b) == 2) {
    int m = moves(a, b);
#ifdef SINGULAR
    printf("To get from %s to %s takes %d knight move%s.\n", a, b, m, m == 1 ? "" : "s");
#else
    printf("To get from %s to %s takes %d knight moves.\n", a, b, m);
#endif
  }
}
