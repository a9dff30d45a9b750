/* An ordinary solution with a buffer of moves. Its first argument names a mistake
 * to make, and its second gives the size that some mistakes need. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *mistake = "";
static char grid[5][9], moves[5000];
static int size, row, column, legal = 1;

static int is(const char *name) { return strcmp(mistake, name) == 0; }

static int slide(int move) {
    int down = (move == 'B') - (move == 'A'), right = (move == 'R') - (move == 'L');
    int r = row + (is("up-for-down") ? -down : down), c = column + right;
    if (is("no-right-wall") && c == 5) return 1;
    if (r < 0 || r > 4 || c < 0 || c > 4 || (!down && !right)) return is("no-walls");
    if (is("left-wall-too-near") && move == 'L' && c == 0) return 0;
    grid[row][column] = grid[r][c];
    grid[row = r][column = c] = is("nul-blank") ? 0 : ' ';
    return 1;
}

static int read_board(void) {
    int i, j;
    if (is("skips-leading-space")) (void)!scanf(" ");
    for (i = 0; i < 5; i++) {
        while (!fgets(grid[i], 9, stdin))
            if (is("leaves-the-line-end") && i > 0) break;
            else if (!is("no-closing-z")) return 0;
        if (is("reads-words") && (j = strcspn(grid[i], " ")) < 5) memset(grid[i] + j, '?', 5 - j);
        if (is("z-tile-ends") && strchr(grid[i], 'Z')) return 0;
        for (j = 0; j < 5; j++)
            if (grid[i][j] == ' ') row = i, column = j;
        if (i == 0 && !strcmp(grid[0], "Z\n") && !is("no-closing-z") && !is("prints-for-z")) return 0;
        if (i == 0 && !strcmp(grid[0], "Z\n") && is("prints-for-z")) puts("Puzzle #0:");
    }
    return 1;
}

static void play(void) {
    int c, count = 0, width = 0, i;
    while ((c = getchar()) != '0' && c != EOF) {
        width = c == '\n' ? 0 : width + 1;
        if (is("short-lines") && width > size) continue;
        if (c == '\n' && is("one-line")) break;
        if (c == '\n' && !is("line-end-is-a-move")) continue;
        if (is("stops-at-illegal") && !(legal = legal && slide(c)) && (c = getchar()) != '0') return;
        if (is("stops-at-illegal") && c == '0') break;
        if (!is("stops-at-illegal") && (!is("few-moves") || count < size)) moves[count++] = c;
    }
    if (c == '0' && !is("leaves-the-line-end")) getchar();
    if (is("needs-a-move") && count == 0) legal = 0;
    for (i = 0; i < count; i++) legal = slide(moves[i]) && (legal || is("last-move-decides"));
}

static void print(int number) {
    int i;
    if (number > 1 && !is("no-empty-line") && !is("empty-line-after")) puts("");
    printf("Puzzle #%d:\n", is("one-digit") ? number % 10 : number);
    if (!legal) printf("This puzzle has no final configuration%s\n", is("no-full-stop") ? "" : ".");
    for (i = 0; legal && i < 5; i++) {
        char *r = grid[i];
        if (is("blank-shifted") && r[2] == ' ') r[2] = r[3], r[3] = ' ';
        if (is("trimmed") && r[4] == ' ') printf("%c %c %c %c\n", r[0], r[1], r[2], r[3]);
        else if (is("unspaced")) printf("%.5s\n", r);
        else printf("%c %c %c %c %c\n", r[0], r[1], r[2], r[3], r[4]);
    }
    if (is("empty-line-after")) puts("");
}

int main(int count, char **arguments) {
    int number = 0;
    if (count > 1) mistake = arguments[1];
    if (count > 2) size = atoi(arguments[2]);
    if (is("writes-a-file") && !freopen("output.txt", "w", stdout)) return 0;
    while (read_board()) {
        if (!is("keeps-the-flag")) legal = 1;
        play();
        while (is("waits-for-the-0") && !legal) continue;
        if (is("floods") && !legal) for (;;) print(1);
        print(++number);
    }
    return 0;
}
