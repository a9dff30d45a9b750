/* UVa 227, Puzzle.
 *
 * A 5x5 grid that tracks its blank: each move swaps the blank with a neighbour.
 * After an illegal move the rest are still read, up to the closing 0.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 5
#define MAX_LINE 200

static char grid[SIDE][SIDE];
static int blank_row, blank_column;
static char line[MAX_LINE + 1]; /* the last line that was read */

/* Returns 0, and changes nothing, if the move is illegal. */
static int slide(int letter) {
    int row = blank_row, column = blank_column;
    switch (letter) {
    case 'A': row--; break;
    case 'B': row++; break;
    case 'L': column--; break;
    case 'R': column++; break;
    default: return 0;
    }
    if (row < 0 || row >= SIDE || column < 0 || column >= SIDE) return 0;
    grid[blank_row][blank_column] = grid[row][column];
    grid[row][column] = ' ';
    blank_row = row;
    blank_column = column;
    return 1;
}

static void stop(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

static void find_blank(void) {
    int row, column, blanks = 0;
    for (row = 0; row < SIDE; row++)
        for (column = 0; column < SIDE; column++)
            if (grid[row][column] == ' ') {
                blank_row = row;
                blank_column = column;
                blanks++;
            }
    if (blanks != 1) stop("a board needs exactly one blank");
}

static int ends_line(int c) {
    return c == '\n' || c == '\r' || c == EOF;
}

/* Reads a line, and drops its trailing spaces. A byte that is not visible ASCII,
 * such as a final Ctrl-Z, counts as a space. Returns 0 if the input has ended. */
static int read_line(void) {
    int c, length = 0;
    while (!ends_line(c = getchar())) {
        if (c == 0xEF || c == 0xBB || c == 0xBF) continue; /* a byte order mark */
        if (length < MAX_LINE) line[length++] = isgraph(c) ? (char)c : ' ';
        else if (isgraph(c)) stop("a line is too long");
    }
    while (length > 0 && line[length - 1] == ' ') length--;
    line[length] = '\0';
    return c != EOF;
}

static int line_is_empty(void) {
    return line[0] == '\0';
}

static int line_is_closing_z(void) {
    const char *text = line + strspn(line, " ");
    return strcmp(text, "Z") == 0 || strcmp(text, "z") == 0;
}

/* Reads the next line that is not empty, as a row of the board.
 * Returns 0 for the closing Z, and at the end of the input. */
static int read_row(char *row) {
    int has_more = read_line();
    while (line_is_empty() && has_more) has_more = read_line();
    if (line_is_empty() || line_is_closing_z()) return 0;
    if (strlen(line) > SIDE) stop("a row is too long");
    /* A row that ends with the blank is now short, and gets its blank back. */
    memset(row, ' ', SIDE);
    memcpy(row, line, strlen(line));
    return 1;
}

/* Reads and plays the moves, up to the 0. Returns 1 if all of them are legal. */
static int play_moves(int number) {
    int c, all_are_legal = 1, all_are_moves = 1;
    while ((c = getchar()) != '0') {
        if (c == EOF) stop("the moves must end with a 0");
        if (isspace(c)) continue;
        if (c != 'A' && c != 'B' && c != 'L' && c != 'R') all_are_moves = 0;
        if (!slide(c)) all_are_legal = 0;
    }
    while (!ends_line(c)) c = getchar();
    if (!all_are_moves) {
        fprintf(stderr, "warning: puzzle %d has a move that is not A, B, L or R\n", number);
        fprintf(stderr, "A heading above the board can also cause this warning.\n");
    }
    return all_are_legal;
}

static void print_board(void) {
    int i;
    for (i = 0; i < SIDE; i++) {
        const char *row = grid[i];
        printf("%c %c %c %c %c\n", row[0], row[1], row[2], row[3], row[4]);
    }
}

int main(void) {
    int number;
    for (number = 1; read_row(grid[0]); number++) {
        int i, all_are_legal;
        for (i = 1; i < SIDE; i++)
            if (!read_row(grid[i])) stop("a board needs five rows");
        find_blank();
        all_are_legal = play_moves(number);

        if (number > 1) putchar('\n');
        printf("Puzzle #%d:\n", number);
        if (all_are_legal) print_board();
        else puts("This puzzle has no final configuration.");
    }
    return 0;
}
