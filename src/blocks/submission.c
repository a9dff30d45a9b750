/* UVa 101, The Blocks Problem.
 *
 * Each stack is a linked list from its top down, and an index gives every
 * block's position. A position is empty whenever its own block is away, so a
 * block can always go home. A command costs only the blocks that it moves.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BLOCKS 10000
#define MAX_WORD 40
#define NONE (-1)
#define CTRL_Z 26
#define PADDING_LIMIT 200000L

static int size;
static int top[MAX_BLOCKS];      /* by position: its highest block, or NONE */
static int below[MAX_BLOCKS];    /* by block: the one under it, or NONE */
static int position[MAX_BLOCKS]; /* by block: where it stands */
static char word[MAX_WORD + 1];  /* the last word read; empty at the end */

static void put(int block, int where) {
    below[block] = top[where];
    top[where] = block;
    position[block] = where;
}

static void send_home_above(int block) {
    int where = position[block];
    while (top[where] != block) {
        int leaving = top[where];
        top[where] = below[leaving];
        put(leaving, leaving);
    }
}

/* Puts a, with all above it, on top of another position's stack. */
static void carry(int a, int to) {
    int from = position[a], highest = top[from], block;
    for (block = highest; block != a; block = below[block]) position[block] = to;
    top[from] = below[a];
    put(a, to);
    top[to] = highest;
}

static void fail(const char *expected) {
    fprintf(stderr, "bad input: expected %s\n", expected);
    exit(1);
}

/* Old editors close a file with Ctrl-Z. It is the end only if no text follows,
 * and the search for text has a limit, for binary data may never end. */
static int next_char(void) {
    long padding = 0;
    int c = getchar();
    if (c != CTRL_Z) return c;
    while ((c == CTRL_Z || isspace(c)) && padding++ < PADDING_LIMIT) c = getchar();
    return c == EOF ? EOF : CTRL_Z;
}

static void read_word(void) {
    int length = 0, c = next_char();
    while (isspace(c)) c = next_char();
    while (c != EOF && !isspace(c) && length < MAX_WORD) {
        word[length++] = (char)(isprint(c) ? tolower(c) : '?');
        c = next_char();
    }
    word[length] = '\0';
}

static int word_is(const char *keyword) {
    return strcmp(word, keyword) == 0;
}

/* Returns NONE if the next word is no number. A huge one stays too large. */
static int read_number(void) {
    int value = 0, i;
    read_word();
    for (i = 0; isdigit(word[i]); i++)
        if (value <= MAX_BLOCKS) value = 10 * value + (word[i] - '0');
    return i > 0 && word[i] == '\0' ? value : NONE;
}

static int read_block(void) {
    int block = read_number();
    if (block == NONE || block >= size) fail("a block number");
    return block;
}

/* Reads and carries out one command. Returns 0 at the end of the world. */
static int step(void) {
    int a, b, clear_a, clear_b;
    read_word();
    if (word_is("quit") || word_is("exit") || word_is("")) return 0;
    clear_a = word_is("move");
    if (!clear_a && !word_is("pile")) fail("move, pile or quit");
    a = read_block();
    read_word();
    clear_b = word_is("onto");
    if (!clear_b && !word_is("over")) fail("onto or over");
    b = read_block();

    if (position[a] != position[b]) {
        if (clear_a) send_home_above(a);
        if (clear_b) send_home_above(b);
        carry(a, position[b]);
    }
    return 1;
}

static void print_world(void) {
    static int stack[MAX_BLOCKS];
    int where, block, height;
    for (where = 0; where < size; where++) {
        height = 0;
        for (block = top[where]; block != NONE; block = below[block]) stack[height++] = block;
        printf("%d:", where);
        while (height > 0) printf(" %d", stack[--height]);
        putchar('\n');
    }
}

int main(void) {
    int block;
    size = read_number();
    if (size == NONE) fail("the number of blocks");
    for (; size != NONE; size = read_number()) {
        if (size > MAX_BLOCKS) fail("at most 10000 blocks");
        for (block = 0; block < size; block++) {
            top[block] = NONE;
            put(block, block);
        }
        while (step()) continue;
        print_world();
    }
    return 0;
}
