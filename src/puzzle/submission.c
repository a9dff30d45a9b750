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
#define CTRL_Z 26 /* old editors close a file with it */
#define JUNK_LIMIT 100000L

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

static void fail(const char *expected) {
    fprintf(stderr, "bad input: expected %s\n", expected);
    exit(1);
}

static int ends_line(int c) {
    return c == '\n' || c == '\r' || c == EOF;
}

/* Reads the next line with text into a row, restoring a lost trailing blank.
 * Returns 0 at the closing Z or at the end of the input. */
static int read_row(char *row) {
    int column = 0, tiles = 0, last = 0, c;
    memset(row, ' ', SIDE);
    while ((c = getchar()) != EOF && c != CTRL_Z) {
        if (ends_line(c)) {
            if (tiles > 0) break;
            column = 0;
            continue;
        }
        if (!isspace(c)) {
            tiles++;
            last = c;
            if (column < SIDE) row[column] = (char)c;
            else if (tiles > 1) fail("a row of 5 characters");
        }
        if (column < SIDE) column++;
    }
    return tiles > 1 || (tiles == 1 && toupper(last) != 'Z');
}

/* Returns 0 after the last puzzle. */
static int read_board(void) {
    int row, column, blanks = 0;
    if (!read_row(grid[0])) return 0;
    for (row = 1; row < SIDE; row++)
        if (!read_row(grid[row])) fail("5 rows");
    for (row = 0; row < SIDE; row++)
        for (column = 0; column < SIDE; column++)
            if (grid[row][column] == ' ') {
                blank_row = row;
                blank_column = column;
                blanks++;
            }
    if (blanks != 1) fail("exactly one blank");
    return 1;
}

/* Gives up on a puzzle that turns into binary data, for that may never end. */
static int next_char(long *junk) {
    int c = getchar();
    if (!isprint(c) && !isspace(c) && ++*junk > JUNK_LIMIT) fail("text");
    return c;
}

/* Plays the moves up to the closing 0. Returns 1 if all were legal. */
static int play_moves(void) {
    int legal = 1, c;
    long junk = 0;
    while ((c = next_char(&junk)) != '0') {
        if (c == EOF) fail("a 0 after the moves");
        if (!isspace(c) && !slide(c)) legal = 0;
    }
    return legal;
}

static void skip_line(void) {
    long junk = 0;
    while (!ends_line(next_char(&junk))) continue;
}

static void print_board(void) {
    int i;
    for (i = 0; i < SIDE; i++) {
        const char *row = grid[i];
        printf("%c %c %c %c %c\n", row[0], row[1], row[2], row[3], row[4]);
    }
}

int main(void) {
    unsigned long count = 0;
    while (read_board()) {
        int legal = play_moves();
        if (count > 0) putchar('\n');
        printf("Puzzle #%lu:\n", ++count);
        if (legal) print_board();
        else puts("This puzzle has no final configuration.");
        skip_line();
    }
    return 0;
}
