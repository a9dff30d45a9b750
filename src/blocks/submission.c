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
#define MAX_WORD 40
#define NONE (-1)
#define CTRL_Z 26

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

/* Old editors close a file with Ctrl-Z. It is the end if no text follows. */
static int next_char(void) {
    int c = getchar();
    if (c != CTRL_Z) return c;
    while (c == CTRL_Z || isspace(c)) c = getchar();
    return c == EOF ? EOF : CTRL_Z;
}

/* Returns the next word in lower case, or "" at the end of the input. */
static const char *read_word(void) {
    static char word[MAX_WORD + 1];
    int length = 0, c = next_char();
    while (isspace(c)) c = next_char();
    for (; c != EOF && !isspace(c) && length < MAX_WORD; c = next_char())
        word[length++] = (char)(isprint(c) ? tolower(c) : '?');
    word[length] = '\0';
    return word;
}

/* Returns NONE if the next word is no number. A huge one stays too large. */
static int read_number(void) {
    const char *word = read_word();
    int value = 0, i;
    for (i = 0; isdigit(word[i]); i++)
        if (value <= MAX_BLOCKS) value = 10 * value + (word[i] - '0');
    return i > 0 && word[i] == '\0' ? value : NONE;
}

int main(void) {
    const char *verb;
    int n, i;
    /* Some judges put several worlds in one file. */
    while ((n = read_number()) != NONE) {
        if (n > MAX_BLOCKS) return 1;
        for (i = 0; i < n; i++) {
            top[i] = NONE;
            put(i, i);
        }
        while (*(verb = read_word()) && strcmp(verb, "quit") && strcmp(verb, "exit")) {
            int clear_a = strcmp(verb, "move") == 0;
            int a = read_number();
            int clear_b = strcmp(read_word(), "onto") == 0;
            int b = read_number();
            if (a == NONE || a >= n || b == NONE || b >= n) return 1;
            if (position[a] == position[b]) continue;
            if (clear_a) send_home_above(a);
            if (clear_b) send_home_above(b);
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
