// Domino shuffling with a letter for each cell: shuffle ORDER. Prints how many dominoes lie flat.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>
#include <vector>

int main(int, char** argv) {
    const int order = std::atoi(argv[1]), side = 2 * order + 2;
    // Both cells of a domino hold the way that it will slide: N, S, W or E.
    std::vector<char> now(side * side), next(side * side);
    std::mt19937_64 random(1);
    auto each_row = [&](int n, auto visit) {
        for (int row = order + 1 - n; row <= order + n; row++) {
            int half = row <= order ? row - order + n : order + n + 1 - row;
            visit(row * side + order + 1 - half, row * side + order + 1 + half);
        }
    };
    for (int n = 1; n <= order; n++) {
        each_row(n, [&](int first, int end) { std::memset(&next[first], 0, end - first); });
        each_row(n - 1, [&](int first, int end) {
            for (int at = first; at < end; at++) {
                char way = now[at];
                int step = way == 'N' ? -side : way == 'S' ? side : way == 'W' ? -1 : 1;
                char opposite = way == 'N' ? 'S' : way == 'S' ? 'N' : way == 'W' ? 'E' : 'W';
                if (now[at + step] != opposite) next[at + step] = way;
            }
        });
        each_row(n, [&](int first, int end) {
            for (int at = first; at < end; at++) {
                if (next[at]) continue;
                const char* block = random() & 1 ? "NNSS" : "WEWE";
                std::memcpy(&next[at], block, 2);
                std::memcpy(&next[at + side], block + 2, 2);
            }
        });
        now.swap(next);
    }
    long flat = 0;
    for (char way : now) flat += way == 'N' || way == 'S';
    std::printf("%ld\n", flat / 2);
}
