/* UVa 101, The Blocks Problem.
 *
 * Each stack is a linked list from its top down, and an index gives every
 * block's position. The four commands are two choices: "move" first sends home
 * the blocks above a, and "onto" those above b. Then a, with all still above
 * it, goes on b's stack.
 */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define MAX_BLOCKS 10000
#define NONE (-1)

static int top[MAX_BLOCKS];      /* by position: its highest block, or NONE */
static int below[MAX_BLOCKS];    /* by block: the one under it, or NONE */
static int position[MAX_BLOCKS]; /* by block: where it stands */

static void put(int block, int where) {
    below[block] = top[where];
    top[where] = block;
    position[block] = where;
}

static int take(int where) {
    int block = top[where];
    top[where] = below[block];
    return block;
}

static void send_home_above(int block) {
    while (top[position[block]] != block) {
        int leaving = take(position[block]);
        put(leaving, leaving);
    }
}

/* Puts a, with all above it in the same order, on another position's stack. */
static void carry(int a, int to) {
    int block = take(position[a]);
    if (block != a) carry(a, to);
    put(block, to);
}

static void print_stack(int block) {
    if (block == NONE) return;
    print_stack(below[block]);
    printf(" %d", block);
}

/* Reads the next word, in lower case. At the end of the input it is empty. */
static const char *read_word(void) {
    static char word[33];
    int i;
    if (scanf("%32s", word) != 1) return "";
    for (i = 0; word[i] != '\0'; i++) word[i] = (char)tolower((unsigned char)word[i]);
    return word;
}

/* Returns the next block number, or NONE if a world of n blocks lacks it. */
static int read_block(long n) {
    long block;
    return scanf("%ld", &block) == 1 && block >= 0 && block < n ? (int)block : NONE;
}

int main(void) {
    long n;
    int i;
    /* Some judges put several worlds in one file. */
    while (scanf("%ld", &n) == 1) {
        if (n < 0 || n > MAX_BLOCKS) return 1;
        for (i = 0; i < n; i++) {
            top[i] = NONE;
            put(i, i);
        }
        for (;;) {
            const char *verb = read_word();
            int is_move = strcmp(verb, "move") == 0, is_onto, a, b;
            if (!is_move && strcmp(verb, "pile") != 0) break;
            a = read_block(n);
            is_onto = strcmp(read_word(), "onto") == 0;
            b = read_block(n);
            if (a == NONE || b == NONE) return 1;
            if (position[a] == position[b]) continue;
            if (is_move) send_home_above(a);
            if (is_onto) send_home_above(b);
            carry(a, position[b]);
        }
        for (i = 0; i < n; i++) {
            printf("%d:", i);
            print_stack(top[i]);
            putchar('\n');
        }
    }
    return 0;
}
