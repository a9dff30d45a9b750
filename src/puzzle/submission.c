/* UVa 227, Puzzle.
 *
 * A 5x5 grid that tracks its blank: each move swaps the blank with a neighbour.
 * After an illegal move the rest are still read, up to the closing 0.
 */
#include <ctype.h>
#include <stdio.h>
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

/* Returns 0 unless the grid has exactly one blank. */
static int find_blank(void) {
    int row, column, blanks = 0;
    for (row = 0; row < SIDE; row++)
        for (column = 0; column < SIDE; column++)
            if (grid[row][column] == ' ') {
                blank_row = row;
                blank_column = column;
                blanks++;
            }
    return blanks == 1;
}

static int ends_line(int c) {
    return c == '\n' || c == '\r' || c == EOF;
}

/* Reads the next line that is not empty. A short row has lost its trailing
 * blank in copying, and gets it back. Returns 0 for a line with fewer than two
 * visible characters, such as the closing Z, and at the end of the input. */
static int read_row(char *row) {
    int c, visible = 0;
    do {
        int length = 0;
        memset(row, ' ', SIDE);
        while (!ends_line(c = getchar())) {
            if (isgraph(c)) visible++;
            if (length < SIDE) row[length++] = isgraph(c) ? (char)c : ' ';
        }
    } while (visible == 0 && c != EOF);
    return visible >= 2;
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
        for (i = 1; i < SIDE; i++)
            if (!read_row(grid[i])) return 1;
        if (!find_blank()) return 1;

        while ((c = getchar()) != '0') {
            if (c == EOF) return 1;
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
