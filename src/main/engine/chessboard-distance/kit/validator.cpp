// Accepts, with status 42, a count from 0 to 20 and that many lines of exactly two squares.
#include <iostream>
#include <regex>
#include <string>

static std::string line;

static bool nextLineIs(const char* pattern) {
  return std::getline(std::cin, line) && !std::cin.eof() && line.size() <= 5 && std::regex_match(line, std::regex(pattern));
}

int main() {
  if (!nextLineIs("1?[0-9]|20")) return 43;
  for (int left = std::stoi(line); left > 0; left--)
    if (!nextLineIs("[a-h][1-8] [a-h][1-8]")) return 43;
  return std::cin.peek() == EOF ? 42 : 43;
}
