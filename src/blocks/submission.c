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
#define MAX_WORD 32
#define NONE (-1)

static int top[MAX_BLOCKS];      /* by position: its highest block, or NONE */
static int below[MAX_BLOCKS];    /* by block: the one under it, or NONE */
static int position[MAX_BLOCKS]; /* by block: where it stands */
static char word[MAX_WORD + 1];  /* the last word that was read */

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
        int home = leaving; /* A block's home is the position with the same number. */
        put(leaving, home);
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

static void stop(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

/* A word is visible ASCII, without the marks that Markdown puts around pasted text. */
static int is_in_word(int c) {
    return isgraph(c) && c != '`' && c != '~';
}

/* Reads the next word in lower case, or "" at the end of the input. */
static void read_word(void) {
    int c = getchar(), length = 0;
    while (c != EOF && !is_in_word(c)) c = getchar();
    while (is_in_word(c) && length < MAX_WORD) {
        word[length++] = (char)tolower(c);
        c = getchar();
    }
    word[length] = '\0';
}

static int word_is(const char *text) {
    return strcmp(word, text) == 0;
}

static int word_is_number(void) {
    return !word_is("") && strspn(word, "0123456789") == strlen(word);
}

static int word_as_number(int limit) {
    if (!word_is_number() || strtol(word, NULL, 10) >= limit) stop("bad number");
    return atoi(word);
}

/* Reads the rest of a command whose first word has been read, and obeys it. */
static void obey_command(int n) {
    int a, b, clear_a, clear_b;
    clear_a = word_is("move");
    if (!clear_a && !word_is("pile")) stop("unknown command");
    read_word();
    a = word_as_number(n);
    read_word();
    clear_b = word_is("onto");
    if (!clear_b && !word_is("over")) stop("unknown command");
    read_word();
    b = word_as_number(n);

    if (position[a] == position[b]) return;
    if (clear_a) send_home_above(a);
    if (clear_b) send_home_above(b);
    carry(a, position[b]);
}

int main(void) {
    read_word();
    do {
        int i, n = word_as_number(MAX_BLOCKS + 1);
        for (i = 0; i < n; i++) {
            top[i] = NONE;
            put(i, i);
        }
        read_word();
        while (!word_is("quit") && !word_is("exit") && !word_is("")) {
            obey_command(n);
            read_word();
        }
        for (i = 0; i < n; i++) {
            printf("%d:", i);
            print_stack(top[i]);
            putchar('\n');
        }
        read_word();
    } while (word_is_number()); /* Some judges put several worlds in one file. */
    return 0;
}
