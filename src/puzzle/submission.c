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

static char grid[SIDE][SIDE];
static int blank_row, blank_column;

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

/* Reads the next line that is not empty. A short row has lost its trailing
 * blank in copying, and gets it back. Returns 0 for the closing Z, and at the
 * end of the input. */
static int read_row(char *row) {
    int c, tiles = 0, is_z = 0;
    do {
        int column = 0;
        memset(row, ' ', SIDE);
        while (!ends_line(c = getchar())) {
            if (c == 0xEF || c == 0xBB || c == 0xBF) continue; /* a byte order mark */
            if (isgraph(c)) {
                tiles++;
                is_z = tiles == 1 && toupper(c) == 'Z';
                if (column < SIDE) row[column] = (char)c;
                else if (!is_z) stop("a row is too long");
            }
            column++;
        }
    } while (tiles == 0 && c != EOF);
    return tiles > 0 && !is_z;
}

static void print_board(void) {
    int i;
    for (i = 0; i < SIDE; i++) {
        const char *row = grid[i];
        printf("%c %c %c %c %c\n", row[0], row[1], row[2], row[3], row[4]);
    }
}

int main(void) {
    int count = 0;
    while (read_row(grid[0])) {
        int legal = 1, i, c;
        if (memcmp(grid[0], "Input", SIDE) == 0) stop("Input is a heading, not a row");
        for (i = 1; i < SIDE; i++)
            if (!read_row(grid[i])) stop("a board needs five rows");
        find_blank();

        while ((c = getchar()) != '0') {
            if (c == EOF || c > '~') stop("the moves must be ASCII, and end with a 0");
            if (!isspace(c) && !slide(c)) legal = 0;
        }
        while (!ends_line(c)) c = getchar();

        if (count > 0) putchar('\n');
        printf("Puzzle #%d:\n", ++count);
        if (legal) print_board();
        else puts("This puzzle has no final configuration.");
    }
    return 0;
}
