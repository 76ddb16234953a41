// Winning Checkers as a contestant writes it. It is right, unless one of the macros below is defined.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>
using namespace std;

int n;
char board[505][505], a[505][505];
vector<pair<int, int>> route;
#ifdef OTHER_ROUTE
const int dr[] = {1, 1, -1, -1}, dc[] = {1, -1, 1, -1};
#else
const int dr[] = {-1, -1, 1, 1}, dc[] = {-1, 1, -1, 1};
#endif

bool canJump(int r, int c, int d) {
  int r2 = r + 2 * dr[d], c2 = c + 2 * dc[d];
  if (r2 < 1 || r2 > n || c2 < 1 || c2 > n) return false;
  char over = a[r + dr[d]][c + dc[d]], to = a[r2][c2];
#if defined(LANDS_ON_KING)
  return over == 'o' && to != 'o';
#elif defined(JUMPS_KING)
  return over != '+' && to == '+';
#else
  return over == 'o' && to == '+';
#endif
}

void dfs(int r, int c) {
  for (int d = 0; d < 4; d++) {
    if (!canJump(r, c, d)) continue;
    a[r + dr[d]][c + dc[d]] = '+';
    dfs(r + 2 * dr[d], c + 2 * dc[d]);
#ifdef GREEDY
    break;
#endif
  }
  route.push_back({r, c});
}

// An Euler trail from the king needs every other square to be even, except for its end.
bool degreesFit(int kr, int kc) {
  int odd = 0;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) {
      if ((r - kr) % 2 || (r + c - kr - kc) % 4 || (r == kr && c == kc)) continue;
      int degree = 0;
      for (int d = 0; d < 4; d++) degree += board[r + dr[d]][c + dc[d]] == 'o';
      odd += degree % 2;
    }
  return odd <= 1;
}

bool wins(int r, int c) {
  bool touches = false;
  for (int d = 0; d < 4; d++) touches |= board[r + dr[d]][c + dc[d]] == 'o';
  if (!touches) return false;
#ifndef IGNORES_ODD
  if (!degreesFit(r, c)) return false;
#endif
  memcpy(a, board, (n + 2) * sizeof a[0]);
#ifndef KEEPS_START
  a[r][c] = '+';
#endif
  route.clear();
  dfs(r, c);
  reverse(route.begin(), route.end());
#ifdef IGNORES_GROUPS
  return true;
#else
  for (int i = 1; i <= n; i++)
    if (strchr(a[i] + 1, 'o')) return false;
  return true;
#endif
}

int main() {
#ifdef FREOPEN
  if (!freopen("winchk.in", "r", stdin) || !freopen("winchk.out", "w", stdout)) return 1;
#endif
  if (scanf("%d", &n) != 1) return 1;
  for (int r = 1; r <= n; r++)
    if (scanf("%s", board[r] + 1) != 1) return 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) {
      if (board[r][c] != 'K') continue;
      if (wins(r, c)) {
        for (auto square : route) printf("%d %d\n", square.first, square.second);
        return 0;
      }
#ifdef FIRST_KING
      puts("impossible");
      return 0;
#endif
    }
  puts("impossible");
}
