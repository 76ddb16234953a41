// Chessboard distance as a contestant writes it. It is right, unless one of the macros below is defined.
#include <cstdio>
#include <cstdlib>

int main() {
  int t;
  char a[3], b[3];
  if (scanf("%d", &t) != 1) return 1;
  while (t-- && scanf("%2s %2s", a, b) == 2) {
    int x = abs(a[0] - b[0]), y = abs(a[1] - b[1]);
#ifndef SAME_SQUARE
    if (x == 0 && y == 0) {
      puts("0 0 0 0");
      continue;
    }
#endif
#ifdef ROUNDED_SLOPE
    bool diagonal = x != 0 && y / x == 1;
#else
    bool diagonal = x == y;
#endif
    bool straight = x == 0 || y == 0;
    printf("%d %d %d ", x > y ? x : y, straight || diagonal ? 1 : 2, straight ? 1 : 2);
#ifdef BISHOP_COLOUR
    puts(diagonal ? "1" : "2");
#else
    puts(diagonal ? "1" : (x + y) % 2 ? "Inf" : "2");
#endif
  }
}
