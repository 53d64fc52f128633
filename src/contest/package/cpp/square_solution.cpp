// A model solution written by polytile. One piece at the centre takes a cell from each quadrant
// that lacks the hole; each quadrant is then the same problem, half the size. That is O(4^k).
#include <cstdio>
#include <vector>

#include "settings.h"

int side, pieces = 0;
std::vector<std::vector<int>> piece_at;

// Rows and columns count from 0 at the top left, and quadrants from 0 in reading order.
void tile(int top, int left, int size, int hole_row, int hole_column) {
    if (size == 1) return;
    const int piece = ++pieces, half = size / 2;
    const int gap = 2 * (hole_row >= top + half) + (hole_column >= left + half);
    if (FORMAT == CARPET) {
        const int corner_row = top + half - gap / 2, column = ORIGIN + left + half - gap % 2;
        const int row = ORIGIN + (ROWS_UP ? side - 1 - corner_row : corner_row);
        std::printf("%d %d %d\n", COLUMN_FIRST ? column : row, COLUMN_FIRST ? row : column, gap + 1);
    }
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int row = quadrant == gap ? hole_row : top + half - 1 + quadrant / 2;
        const int column = quadrant == gap ? hole_column : left + half - 1 + quadrant % 2;
        if (quadrant != gap) piece_at[row][column] = NUMBERED_BY_SHAPE ? gap + 1 : piece;
        tile(top + quadrant / 2 * half, left + quadrant % 2 * half, half, row, column);
    }
}

void print_grid() {
    if (COUNT_LINE) std::printf("%d\n", pieces);
    std::vector<int> label_of(pieces + 4);
    int labelled = 0;
    for (const std::vector<int> &row : piece_at) {
        for (const int piece : row) {
            if (piece && !label_of[piece]) label_of[piece] = NUMBERED_BY_ROWS ? ++labelled : piece;
            std::printf("%d ", piece ? label_of[piece] : HOLE_LABEL);
        }
        std::printf("\n");
    }
}

int main() {
    int size, first, second;
    if (std::scanf("%d %d %d", &size, &first, &second) != 3) return 1;
    side = GIVES_SIDE ? size : 1 << size;
    const int row = (COLUMN_FIRST ? second : first) - ORIGIN;
    const int column = (COLUMN_FIRST ? first : second) - ORIGIN;
    piece_at.assign(side, std::vector<int>(side));
    tile(0, 0, side, ROWS_UP ? side - 1 - row : row, column);
    if (FORMAT == GRID) print_grid();
}
