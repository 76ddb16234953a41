// Accepts, with status 42, N from 4 to 500 and a board with at least one king and one piece.
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
  std::string line;
  std::getline(std::cin, line);
  const int n = line.size() <= 3 ? std::atoi(line.c_str()) : 0;
  if (n < 4 || n > 500 || line != std::to_string(n)) return 43;

  bool king = false, piece = false;
  for (int row = 0; row < n; row++) {
    if (!std::getline(std::cin, line) || std::cin.eof() || int(line.size()) != n) return 43;
    for (int column = 0; column < n; column++) {
      const std::string allowed = (row + column) % 2 ? "+Ko" : "-";
      if (allowed.find(line[column]) == std::string::npos) return 43;
      king |= line[column] == 'K';
      piece |= line[column] == 'o';
    }
  }
  return king && piece && std::cin.peek() == EOF ? 42 : 43;
}
