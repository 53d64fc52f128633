// A numbered grid is checked two rows at a time. Each cell that no piece has claimed is the first
// of a new piece, which must be an L with a label of its own.

// A cell's label, or 0 for the hole, a claimed cell or a place beyond the board.
struct Entry {
    Number label, line;
};

// An orientation may have any label, 0 too, so this is added to it.
const Number ABOVE_ZERO = 1LL << 32;

// The recursive tiling with its pieces numbered row by row, where no other answer is right.
struct OnlyAnswer {
    std::vector<int> piece_at, label_of;
    int laid = 0, labelled = 0;

    void tile(Number top, Number left, Number size, Cell bare) {
        if (size == 1) return;
        const int piece = ++laid;
        const Number half = size / 2;
        const int gap = 2 * (bare.row >= top + half) + (bare.column >= left + half);
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            const Cell inner = {top + half - 1 + quadrant / 2, left + half - 1 + quadrant % 2};
            if (quadrant != gap) piece_at[(inner.row - 1) * side + inner.column - 1] = piece;
            tile(top + quadrant / 2 * half, left + quadrant % 2 * half, half,
                 quadrant == gap ? bare : inner);
        }
    }

    void compare(Number row, const Entry *entries) {
        if (row == 1) {
            piece_at.resize(side * side);
            label_of.resize(pieces + 1);
            tile(1, 1, side, hole);
        }
        for (Number column = 1; column <= side; column++) {
            const int piece = piece_at[(row - 1) * side + column - 1];
            int &due = label_of[piece];
            if (piece && !due) due = ++labelled;
            if (entries[column].label == due) continue;
            rule(WRONG, on_line(entries[column].line) + show({row, column}) + " has label " +
                            text(entries[column].label) +
                            ", but the recursive tiling, numbered row by row, has " + text(due));
        }
    }
};

void read_row(Number row, Number highest, Entry *entries) {
    for (Number column = 1; column <= side; column++) {
        Number label;
        const Gap gap = output.next(label);
        if (gap != NO_GAP) malformed(gap, "the label of " + show({row, column}));
        const bool is_hole = row == hole.row && column == hole.column;
        entries[column] = {is_hole ? 0 : NUMBERED_BY_SHAPE ? label + ABOVE_ZERO : label, output.line};
        const bool is_piece = NUMBERED_BY_SHAPE ? label != HOLE_LABEL : 1 <= label && label <= highest;
        if (is_hole ? label == HOLE_LABEL : is_piece) continue;
        const string why =
            is_hole ? " is the hole, so its label is " + text(HOLE_LABEL) + ", not " + text(label)
            : label == HOLE_LABEL ? " has label " + text(label) + ", but the hole is " + show(hole)
                                  : " has label " + text(label) + ", not 1 to " + text(highest);
        rule(WRONG, on_line(output.line) + show({row, column}) + why);
    }
}

void claim_pieces(Number row, Entry *above, Entry *below, char *used) {
    for (Number column = 1; column <= side; column++) {
        const Number label = above[column].label;
        if (!label) continue;
        Number *const right = &above[column + 1].label, *const under = &below[column].label;
        Number *const pairs[4][2] = {{right, under},
                                     {right, &below[column + 1].label},
                                     {under, &below[column - 1].label},
                                     {under, &below[column + 1].label}};
        int shape = 0;
        while (shape < 4 && (*pairs[shape][0] != label || *pairs[shape][1] != label)) shape++;
        if (shape == 4 || used[label]) {
            rule(WRONG, on_line(above[column].line) + show({row, column}) + " has label " +
                            text(label) +
                            (used[label] ? ", which another piece has already"
                                         : ", but is in no L of three cells with that label"));
        }
        used[label] = true;
        *pairs[shape][0] = *pairs[shape][1] = 0;
    }
}

// Where labels tell only how each piece lies, every numbering of the four ways that still fits is
// followed. A numbering gives each label, in order of first appearance, its way.
struct Orientations {
    struct Numbering {
        int way[4];
        std::vector<char> above, below;
    };
    std::vector<Numbering> fitting;
    std::vector<Number> labels;

    Orientations() {
        Numbering numbering = {{0, 1, 2, 3}, std::vector<char>(side + 2), std::vector<char>(side + 2)};
        do fitting.push_back(numbering);
        while (std::next_permutation(numbering.way, numbering.way + 4));
    }

    static bool covers(Numbering &numbering, std::size_t slot, Number column, const Entry *above,
                       const Entry *below) {
        // For each way, the steps down and right to a piece's other two cells.
        static const int steps[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, -1, 1, 0}, {1, 0, 1, 1}};
        if (numbering.above[column]) return true;
        if (slot >= 4) return false;
        for (const int *step = steps[numbering.way[slot]], *end = step + 4; step < end; step += 2) {
            char &claimed = (step[0] ? numbering.below : numbering.above)[column + step[1]];
            if (claimed || (step[0] ? below : above)[column + step[1]].label != above[column].label) {
                return false;
            }
            claimed = true;
        }
        return true;
    }

    void claim(Number row, const Entry *above, const Entry *below) {
        for (Number column = 1; column <= side; column++) {
            const Number label = above[column].label;
            if (!label) continue;
            std::size_t slot = 0;
            while (slot < labels.size() && labels[slot] != label) slot++;
            if (slot == labels.size()) labels.push_back(label);
            for (std::size_t place = fitting.size(); place-- > 0;) {
                if (covers(fitting[place], slot, column, above, below)) continue;
                fitting.erase(fitting.begin() + place);
            }
            if (!fitting.empty()) continue;
            rule(WRONG, on_line(above[column].line) + show({row, column}) + " has label " +
                            text(label - ABOVE_ZERO) +
                            ", but no one numbering of the four orientations puts it in a piece");
        }
        for (Numbering &numbering : fitting) {
            numbering.above.swap(numbering.below);
            numbering.below.assign(side + 2, false);
        }
    }
};

void check_grid() {
    Number count = pieces;
    const Gap gap = COUNT_LINE ? output.next(count) : NO_GAP;
    if (gap != NO_GAP) malformed(gap, "the number of pieces");
    if (count != pieces) {
        rule(WRONG, on_line(output.line) + "the number of pieces is " + text(pieces) + ", not " +
                        text(count));
    }
    const Number highest = MAX_LABEL > pieces ? MAX_LABEL : pieces;
    std::vector<char> used(highest + 1);
    std::vector<Entry> above(side + 2);
    OnlyAnswer only_answer;
    Orientations orientations;
    for (Number row = 1; row <= side + 1; row++) {
        std::vector<Entry> below(side + 2);
        if (row <= side) read_row(row, highest, below.data());
        if (row <= side && NUMBERED_BY_ROWS) only_answer.compare(row, below.data());
        if (NUMBERED_BY_SHAPE) orientations.claim(row - 1, above.data(), below.data());
        else claim_pieces(row - 1, above.data(), below.data(), used.data());
        above.swap(below);
    }
    if (output.next(count) != END) surplus();
}
