/* UVa 101, The Blocks Problem.
 *
 * Each stack is a linked list from its top down, and an index gives every
 * block's position. The four commands are two choices: "move" first sends home
 * the blocks above a, and "onto" those above b. Then a, with all still above
 * it, goes on b's stack.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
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

/* Returns the next word in lower case, or "" at the end of the input.
 * The next call overwrites it. */
static const char *read_word(void) {
    static char word[33];
    int c = getchar(), length = 0;
    while (isspace(c)) c = getchar();
    for (; isgraph(c) && length < 32; c = getchar()) word[length++] = (char)tolower(c);
    word[length] = '\0';
    return word;
}

/* Returns NONE if the next word is not a number. */
static long read_number(void) {
    const char *word = read_word();
    size_t digits = strspn(word, "0123456789");
    return digits > 0 && word[digits] == '\0' ? strtol(word, NULL, 10) : NONE;
}

int main(void) {
    long n, a, b;
    int i;
    /* Some judges put several worlds in one file. */
    while ((n = read_number()) != NONE) {
        if (n > MAX_BLOCKS) return 1;
        for (i = 0; i < n; i++) {
            top[i] = NONE;
            put(i, i);
        }
        for (;;) {
            const char *verb = read_word();
            int is_move = strcmp(verb, "move") == 0, is_onto;
            if (!is_move && strcmp(verb, "pile") != 0) break;
            a = read_number();
            is_onto = strcmp(read_word(), "onto") == 0;
            b = read_number();
            if (a == NONE || a >= n || b == NONE || b >= n) return 1;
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
