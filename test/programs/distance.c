#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int t;
  char a[3], b[3];
  if (scanf("%d", &t) != 1) return 1;
  while (t-- && scanf("%2s %2s", a, b) == 2) {
    int x = abs(a[0] - b[0]), y = abs(a[1] - b[1]), rook = (x > 0) + (y > 0);
    if (rook == 0) puts("0 0 0 0");
    else printf("%d %d %d %s\n", x > y ? x : y, x == y ? 1 : rook, rook, x == y ? "1" : (x + y) % 2 ? "Inf" : "2");
  }
  return 0;
}
