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
#define CTRL_Z 26 /* old editors close a file with it */
#define END_LETTERS "qQeE\032" /* "quit", "exit" or Ctrl-Z ends a world */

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

/* Returns the number of blocks, or NONE if the next word is not a number. */
static long read_size(void) {
    char digits[33];
    int next;
    if (scanf(" %32[0-9]", digits) != 1) return NONE;
    if ((next = getchar()) == CTRL_Z)
        while (next == CTRL_Z || isspace(next)) next = getchar();
    return next == EOF || isspace(next) ? strtol(digits, NULL, 10) : NONE;
}

int main(void) {
    char verb[33], place[33];
    long n, a, b;
    int i;
    /* Some judges put several worlds in one file. */
    while ((n = read_size()) != NONE) {
        if (n > MAX_BLOCKS) return 1;
        for (i = 0; i < n; i++) {
            top[i] = NONE;
            put(i, i);
        }
        while (scanf("%32s", verb) == 1 && !strchr(END_LETTERS, verb[0])) {
            if (scanf("%ld %32s %ld", &a, place, &b) != 3) return 1;
            if (a < 0 || a >= n || b < 0 || b >= n) return 1;
            if (position[a] == position[b]) continue;
            if (verb[0] == 'm' || verb[0] == 'M') send_home_above(a);   /* move */
            if (place[1] == 'n' || place[1] == 'N') send_home_above(b); /* onto */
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
