// Confirms the counts in docs/records.md modulo 2^61 - 1, with no code in common with polytile:
// sorted lists are merged a cell at a time, across the whole board.
//   residue square N     N x N in L-trominoes, with one monomino unless 3 divides N
//   residue straight N   N x N in straight trominoes
//   residue mixed N      N x N in dominoes and L-trominoes
//   residue aztec N      the Aztec diamond of order N in dominoes and 2 x 2 squares
//   residue skew N       the same in square and skew tetrominoes
//   residue hexagon N    the hexagon of side N, less its centre, in bent trihexes
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

using Cell = std::pair<int, int>;
using Tile = std::vector<Cell>;
struct Entry {
  uint64_t covered, ways;  // bit k is the cell k places ahead
};
using List = std::vector<Entry>;

const uint64_t PRIME = (1ull << 61) - 1, MONOMINO = 1ull << 63;

// Merges into `sum` the states of `from` that have none of `taken`, with `taken` set. Setting
// clear bits keeps a list in order.
void add(List& sum, const List& from, uint64_t taken, List& spare) {
  spare.clear();
  auto old = sum.begin();
  for (Entry entry : from) {
    if (entry.covered & taken) continue;
    entry.covered |= taken;
    while (old != sum.end() && old->covered < entry.covered) spare.push_back(*old++);
    if (old != sum.end() && old->covered == entry.covered) entry.ways = (entry.ways + old++->ways) % PRIME;
    spare.push_back(entry);
  }
  spare.insert(spare.end(), old, sum.end());
  sum.swap(spare);
}

uint64_t count(std::map<Cell, int> cells, const std::set<Tile>& shapes, bool monomino) {
  int area = 0;
  for (auto& cell : cells) cell.second = area++;
  std::vector<std::vector<uint64_t>> starting(area, std::vector<uint64_t>(monomino, MONOMINO | 1));
  for (auto [origin, place] : cells)
    for (const Tile& shape : shapes) {
      uint64_t tile = 0;
      size_t inside = 0;
      for (auto [x, y] : shape)
        if (auto at = cells.find({origin.first + x, origin.second + y}); at != cells.end()) {
          if (at->second - place > 62) fputs("the board is too wide\n", stderr), exit(2);
          tile |= 1ull << (at->second - place), inside++;
        }
      if (inside == shape.size()) starting[place].push_back(tile);
    }
  List now{{0, 1}}, open, spare;
  for (const auto& tiles : starting) {
    open.clear();
    size_t kept = 0;
    for (Entry entry : now)
      if (entry.covered & 1) now[kept++] = entry;
      else open.push_back(entry);
    now.resize(kept);
    for (uint64_t tile : tiles) add(now, open, tile, spare);
    for (Entry& entry : now) entry.covered = (entry.covered & MONOMINO) | (entry.covered & ~MONOMINO) >> 1;
  }
  return now.empty() ? 0 : now.back().ways;
}

// Every turn and reflection of the pieces, each with its first cell at the origin.
std::set<Tile> orientations(std::vector<Tile> pieces, bool hexagonal) {
  std::set<Tile> shapes;
  for (Tile& tile : pieces)
    for (int step = 0; step < 12; step++) {
      for (auto& [x, y] : tile) std::tie(x, y) = step == 6 ? Cell{y, x} : Cell{-y, x + hexagonal * y};
      std::sort(tile.begin(), tile.end());
      Cell first = tile[0];
      for (auto& [x, y] : tile) x -= first.first, y -= first.second;
      shapes.insert(tile);
    }
  return shapes;
}

int main(int argc, char** argv) {
  const Tile domino = {{0, 0}, {0, 1}}, bent = {{0, 0}, {0, 1}, {1, 0}}, block = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
  const std::map<std::string, std::vector<Tile>> problems = {
      {"square", {bent}},
      {"straight", {{{0, 0}, {0, 1}, {0, 2}}}},
      {"mixed", {domino, bent}},
      {"aztec", {domino, block}},
      {"skew", {block, {{0, 0}, {0, 1}, {1, 1}, {1, 2}}}},
      {"hexagon", {{{0, 0}, {1, 0}, {-1, 1}}}}};
  int n = argc == 3 && problems.count(argv[1]) ? atoi(argv[2]) : 0;
  if (n < 1 || n > 30) return fputs("usage: residue square|straight|mixed|aztec|skew|hexagon N\n", stderr), 2;
  std::string name = argv[1];
  auto on_board = [&](int x, int y) {
    if (name == "hexagon") return abs(x) < n && abs(y) < n && abs(x + y) < n && (x || y);
    if (name == "aztec" || name == "skew") return abs(2 * x + 1) + abs(2 * y + 1) <= 2 * n;
    return x >= 0 && y >= 0;
  };
  std::map<Cell, int> cells;
  for (int x = -n; x < n; x++)
    for (int y = -n; y < n; y++)
      if (on_board(x, y)) cells[{x, y}];
  auto shapes = orientations(problems.at(name), name == "hexagon");
  printf("%llu\n", (unsigned long long)count(cells, shapes, name == "square" && n % 3));
}
