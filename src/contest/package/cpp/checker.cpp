// A checker written by polytile, in C++14. It accepts every valid tiling, never opens the jury's
// answer, and never repeats the contestant's text. Its memory depends on the test alone.

// The judge that calls it: TESTLIB, LUOGU, ZEROJUDGE or KATTIS.
#define TESTLIB 1
#define LUOGU 2
#define ZEROJUDGE 3
#define KATTIS 4
#ifndef JUDGE
#define JUDGE TESTLIB
#endif

// Luogu provides testlib.h and expects a checker to report through it.
#if JUDGE == LUOGU && defined(__has_include)
#if __has_include("testlib.h")
#include "testlib.h"
#define THROUGH_TESTLIB
#endif
#endif

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

namespace tiling {

#include "settings.h"

using std::string;
using Number = long long;

// In the order of testlib's exit codes.
enum Ruling { RIGHT, WRONG, MALFORMED, JURY_ERROR };

string message_file;
bool wants_xml = false;

string text(Number number) { return std::to_string(number); }

bool save(const string &content) {
    if (message_file.empty()) return true;
    std::FILE *file = std::fopen(message_file.c_str(), "w");
    return file && std::fputs((content + "\n").c_str(), file) >= 0 && std::fclose(file) == 0;
}

[[noreturn]] void rule(Ruling ruling, const string &message) {
    // Luogu has no verdict for a wrong format.
    if (JUDGE == LUOGU && ruling == MALFORMED) ruling = WRONG;
#ifdef THROUGH_TESTLIB
    const TResult results[] = {_ok, _wa, _wa, _fail};
    quitf(results[ruling], "%s", message.c_str());
#else
    const bool like_testlib = JUDGE == TESTLIB || JUDGE == LUOGU;
    const char *prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    const char *outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
    const string xml = "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"" +
                       string(outcomes[ruling]) + "\">" + message + "</result>";
    if (!save(wants_xml ? xml : message)) {
        message_file.clear();
        rule(JURY_ERROR, "the message file cannot be written");
    }
    if (like_testlib || ruling == JURY_ERROR) {
        std::fprintf(stderr, "%s %s\n", prefixes[ruling], message.c_str());
        std::exit(ruling);
    }
    if (JUDGE == KATTIS) std::exit(ruling == RIGHT ? 42 : 43);
    std::printf("$JUDGE_RESULT=%s\n$MESSAGE=%s\n", ruling == RIGHT ? "AC" : "WA", message.c_str());
    std::exit(0);
#endif
}

// Why there is no next number, if there is none.
enum Gap { NO_GAP, END, TEXT, SPELLING, TOO_BIG };

// Reads numbers as strictly as testlib does. Its inner loops make no calls, since some judges
// compile without optimisation.
struct Reader {
    std::FILE *file = nullptr;
#ifdef THROUGH_TESTLIB
    InStream *stream = nullptr;
#endif
    char buffer[1 << 16];
    const char *at = buffer, *end = buffer;
    bool at_start = true;
    // The line of the last number, or of the last thing that was not one.
    Number line = 1;

    bool refill() {
        std::size_t size = 0;
#ifdef THROUGH_TESTLIB
        while (size < sizeof buffer && !stream->eof()) buffer[size++] = stream->readChar();
#else
        size = std::fread(buffer, 1, sizeof buffer, file);
        if (std::ferror(file)) rule(JURY_ERROR, "a file cannot be read");
#endif
        const bool has_mark = at_start && size >= 3 && !std::memcmp(buffer, "\xef\xbb\xbf", 3);
        at = buffer + (has_mark ? 3 : 0);
        end = buffer + size;
        at_start = false;
        return at < end;
    }

    Gap next(Number &number) {
        for (Number new_line = line;; at++) {
            if (at == end && !refill()) return END;
            if (*at == '\n') {
                new_line++;
            } else if (*at != ' ' && *at != '\r' && *at != '\t') {
                line = new_line;
                break;
            }
        }
        const char sign = *at == '-' || *at == '+' ? *at++ : 0;
        const int most_digits = sign ? 15 : 16;
        int digits = 0;
        bool zero_first = false;
        for (number = 0; digits < most_digits && (at < end || refill()); at++, digits++) {
            if (*at < '0' || *at > '9') {
                if (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') break;
                return TEXT;
            }
            if (digits == 0) zero_first = *at == '0';
            number = 10 * number + (*at - '0');
        }
        if (digits == 0) return TEXT;
        if (sign == '+' || (zero_first && (sign || digits > 1))) return SPELLING;
        if (sign) number = -number;
        return number < -2147483648LL || number > 2147483647LL ? TOO_BIG : NO_GAP;
    }
};

// A row and a column from 1 at the top left, or the hexagon's x and y.
struct Cell {
    Number row, column;
};

Reader input, output;
Number side, pieces;
Cell hole = {0, 0};

string on_line(Number line) { return "line " + text(line) + ": "; }

[[noreturn]] void malformed(Gap gap, const string &due) {
    const string what = gap == END        ? "the output ends where " + due + " should be"
                        : gap == TEXT     ? "there is text where " + due + " should be"
                        : gap == SPELLING ? due + " has a leading zero, or a sign that it does not need"
                                          : due + " is too big for a 32-bit integer";
    rule(MALFORMED, on_line(output.line) + what);
}

[[noreturn]] void surplus() {
    rule(MALFORMED, on_line(output.line) + "the answer is complete, but the output goes on");
}

Cell square_cell(Number first, Number second) {
    const Number row = (COLUMN_FIRST ? second : first) - ORIGIN;
    const Number column = (COLUMN_FIRST ? first : second) - ORIGIN;
    return {ROWS_UP ? side - row : row + 1, column + 1};
}

string show(Cell cell) {
    if (FORMAT == HEXAGON) return "cell " + text(cell.row) + "," + text(cell.column);
    return "the cell in row " + text(ORIGIN + (ROWS_UP ? side - cell.row : cell.row - 1)) +
           ", column " + text(ORIGIN + cell.column - 1);
}

bool on_board(Cell cell) {
    const Number x = cell.row, y = cell.column;
    if (FORMAT != HEXAGON) return 1 <= x && x <= side && 1 <= y && y <= side;
    return -side < x && x < side && -side < y && y < side && -side < x + y && x + y < side;
}

void read_test() {
    Number numbers[3] = {0, 0, 0}, extra;
    for (int place = 0; place < (FORMAT == HEXAGON ? 1 : 3); place++) {
        if (input.next(numbers[place]) != NO_GAP) rule(JURY_ERROR, "the test lacks a number");
    }
    if (input.next(extra) != END) rule(JURY_ERROR, "the test goes on after its case");
    side = numbers[0];
    if (FORMAT == HEXAGON) {
        if (side < 1 || side > 4000) rule(JURY_ERROR, "the test's N is not 1 to 4000");
        pieces = side * side - side;
        return;
    }
    if (!GIVES_SIDE) side = 0 <= side && side <= 13 ? 1 << side : 0;
    if (side < 1 || side > 1 << 13 || (side & (side - 1))) {
        rule(JURY_ERROR, "the test's k is not 0 to 13");
    }
    pieces = side * side / 3;
    hole = square_cell(numbers[1], numbers[2]);
    if (!on_board(hole)) rule(JURY_ERROR, "the test's hole is off the board");
}

#include "check_list.h"

#include "check_grid.h"

void open_files(int argc, char **argv) {
#ifdef THROUGH_TESTLIB
    registerTestlibCmd(argc, argv);
    input.stream = &inf;
    output.stream = &ouf;
#else
    if (argc < 4) rule(JURY_ERROR, "a judge passes at least three arguments");
    if (JUDGE == KATTIS) {
        message_file = string(argv[3]) + "/judgemessage.txt";
    } else if (JUDGE != ZEROJUDGE) {
        for (int place = 4; place < argc; place++) {
            const string word = argv[place];
            if (word == "--testset" || word == "--group") place++;
            else if (word == "-appes" || word == "-APPES") wants_xml = true;
            else message_file = word;
        }
    }
    input.file = std::fopen(argv[1], "rb");
    output.file = JUDGE == KATTIS ? stdin : std::fopen(argv[JUDGE == ZEROJUDGE ? 3 : 2], "rb");
    if (!input.file) rule(JURY_ERROR, "the test cannot be opened");
    if (!output.file) rule(JUDGE == ZEROJUDGE ? JURY_ERROR : MALFORMED, "there is no output file");
#endif
}

}  // namespace tiling

int main(int argc, char **argv) {
    tiling::open_files(argc, argv);
    tiling::read_test();
    if (tiling::FORMAT == tiling::GRID) tiling::check_grid();
    else tiling::check_list();
    tiling::rule(tiling::RIGHT, "the board is tiled");
}
