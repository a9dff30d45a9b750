/* An ordinary solution with arrays. Its first argument names a mistake to make,
 * and its second gives the size that some mistakes need. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *mistake = "";
static int size, n, height[25], at[25];
/* With room around the stacks, so that a spill is the same on every system. */
static int memory[2000], *cells = memory + 100;

static int is(const char *name) { return strcmp(mistake, name) == 0; }

static int *cell(int position, int level) {
    if (is("spills-up")) return &cells[position * size + level];
    if (is("spills-down")) return &cells[position * size - level];
    if (is("spills-into-heights") && level >= size) return &height[position];
    if (is("spills-off-the-end") && position * size + level >= 24 * size) return &height[0];
    return &cells[position * 26 + level];
}

static void put(int block, int position) {
    static long count;
    *cell(position, height[position]++) = block;
    /* A spoilt world must not keep a test waiting. */
    if (height[position] > 24 || ++count > 100000) abort();
}

static void clear(int block) {
    int position = at[block], top;
    while (height[position] > 0 && (top = *cell(position, height[position] - 1)) != block) {
        if (!is("home-and-old-stack")) height[position]--;
        if (!is("home-is-lost")) put(top, top);
        if (!is("stale-after-home")) at[top] = top;
        if (is("only-one-goes-home") || is("home-and-old-stack")) break;
    }
}

static void carry(int a, int to) {
    int from = at[a], level = 0, top = height[from], i;
    while (level < top && *cell(from, level) != a) level++;
    for (i = level; i < top; i++) {
        int block = *cell(from, is("pile-reversed") ? top - 1 - (i - level) : i);
        put(block, to);
        if (block == a || !is("stale-after-carry")) at[block] = to;
    }
    if (!is("left-in-old-stack")) height[from] = level;
}

static void step(int moves, int a, int onto, int b) {
    if (is("one-digit")) b %= 10;
    if (a == b && is("same-block-clears")) clear(a);
    if (a != b && at[a] == at[b]) {
        if (is("same-stack-clears") && onto) clear(b);
        if (is("same-stack-crashes")) abort();
        while (is("same-stack-hangs")) continue;
    }
    if (at[a] == at[b]) return;
    if (is("move-over-keeps-a") ? moves && onto : moves) clear(a);
    if (is("pile-onto-keeps-b") ? moves && onto : onto || is("over-clears-b")) clear(b);
    carry(a, at[b]);
}

static void print(void) {
    int position, level;
    for (position = 0; position < n; position++) {
        if (is("no-empty-lines") && !height[position]) continue;
        printf(is("trailing-space") && !height[position] ? "%d: " : "%d:", position);
        for (level = 0; level < height[position]; level++)
            printf(" %d", *cell(position, is("top-first") ? height[position] - 1 - level : level));
        if (is("no-end-mark") && height[position] == n) printf(" 32767");
        if (position < n - 1 || !is("no-last-newline")) printf(is("crlf") ? "\r\n" : "\n");
    }
}

int main(int count, char **arguments) {
    char verb[9], place[9];
    int a, b, i, commands = 0;
    if (count > 1) mistake = arguments[1];
    if (count > 2) size = atoi(arguments[2]);
    if (is("reads-a-file") && !freopen("input.txt", "r", stdin)) return 0;
    while (is("waits-for-a-file")) continue;
    if (is("prompt")) printf("How many blocks? ");
    if (scanf("%d", &n) != 1 || (is("few-blocks") && n > size)) abort();
    for (i = 0; i < n; i++) put(at[i] = i, i);
    while (scanf("%8s", verb) == 1 && scanf("%d%8s%d", &a, place, &b) == 3) {
        if (is("debug-line")) printf("doing %s\n", verb);
        if (is("few-commands") && ++commands > size) break;
        if (is("ignored-ends-the-loop") && at[a] == at[b]) break;
        step(verb[0] == 'm', a, place[1] == 'n', b);
    }
    while (is("misses-quit")) continue;
    print();
    return is("status") ? 3 : 0;
}
