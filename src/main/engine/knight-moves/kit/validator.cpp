// Accepts, with status 42, one or more lines of exactly two squares.
#include <iostream>
#include <regex>
#include <string>

int main() {
  const std::regex query("[a-h][1-8] [a-h][1-8]");
  int queries = 0;
  for (std::string line; std::getline(std::cin, line); queries++)
    if (std::cin.eof() || !std::regex_match(line, query)) return 43;
  return queries > 0 ? 42 : 43;
}
