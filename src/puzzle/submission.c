/* UVa 227, Puzzle.
 *
 * A 5x5 grid that tracks its blank: each move swaps the blank with a neighbour.
 * After an illegal move the rest are still read, up to the closing 0.
 */
#include <ctype.h>
#include <stdio.h>

#define SIDE 5

static char grid[SIDE][SIDE + 1];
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

static int find_blank(void) {
    for (blank_row = 0; blank_row < SIDE; blank_row++)
        for (blank_column = 0; blank_column < SIDE; blank_column++)
            if (isspace((unsigned char)grid[blank_row][blank_column])) {
                grid[blank_row][blank_column] = ' '; /* it may have been a tab */
                return 1;
            }
    return 0;
}

/* Reads the next line with text into a row, restoring a lost trailing blank.
 * Returns 0 at the closing Z or at the end of the input. Unlike fgets, this
 * scanf also ends a line at CR, and at the Ctrl-Z that old editors add. */
static int read_row(char *row) {
    char line[100], first, second;
    int status, tiles = 0; /* counted up to two, enough to tell a row from Z */
    while (tiles < 1) {
        if ((status = scanf("%99[^\n\r\032]", line)) == EOF) return 0;
        if (status == 1) tiles = sscanf(line, " %c %c", &first, &second);
        else getchar(); /* the line end */
    }
    sprintf(row, "%-5.5s", line);
    return tiles > 1 || (first != 'Z' && first != 'z');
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
        while (c != '\n' && c != '\r' && c != EOF) c = getchar();

        if (count > 0) putchar('\n');
        printf("Puzzle #%d:\n", ++count);
        if (legal) print_board();
        else puts("This puzzle has no final configuration.");
    }
    return 0;
}
