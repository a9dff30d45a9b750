//! The help pages.

use crate::problem::Problem;
use crate::PROBLEMS;

pub const OVERVIEW: &str = "\
Solves online-judge problems, and shows why other solutions fail.

Usage:
  judge PROBLEM [FILE]                 print the answer
  judge stress PROBLEM -- COMMAND...   find a small input that a program fails
  judge check PROBLEM INPUT OUTPUT     judge an output that is in a file
  judge trace PROBLEM [FILE]           draw every step
  judge generate PROBLEM               print a legal input, or write a suite
  judge validate PROBLEM [FILE]...     hold files to the statement
  judge export PROBLEM                 print one source file to submit
  judge SUBCOMMAND --help              show its options and an example
  judge --version

No FILE, or -, means standard input.

Exit status: 0 success; 1 bad input, or a failure found by stress or check; 2 a
wrong call, a file that cannot be read or written, or a program that cannot
start.
";

pub const STRESS: &str = "\
Usage: judge stress PROBLEM [OPTIONS] [FILE|FOLDER]... -- COMMAND...

Runs COMMAND, with no shell, on edge cases and random inputs, or on the FILEs
and each FOLDER's .in files (64 MiB each at most). A failure is run again,
shrunk and explained in about ten seconds, and the status is 1. A hang must
wait out --timeout twice; one that does not repeat is passed over.

  --seed N            seed of the random inputs (default 1)
  --runs N            number of random inputs (default 1000, or as many as run
                      in ten seconds)
  --timeout SECONDS   time limit for one run, such as 0.5 (default 3)
  --save FILE         write the failing input to FILE

COMMAND may be a lone .c, .cpp, .cc, .rs, .java or .py file, which is built and
run in a temporary folder. C and C++ get -O2 -DONLINE_JUDGE, an older standard
if they need it, and a second build with the sanitizers if gcc has them.

The report opens with the verdict:
  Wrong Answer            the text differs, or a puzzle's blank is misplaced
  Presentation Error      only spacing differs; on Windows, CRLF is a line end
  Runtime Error           a signal, or an exit status other than 0
  Time Limit Exceeded     a run lasts longer than --timeout
  Output Limit Exceeded   over 1 MiB of output, and over twice the answer
  Memory Limit Exceeded   over 1 GiB resident; only Linux has this limit
  Compilation Error       the source file does not build
A fault of spacing or exit status alone comes second to any worse one.

On Unix, the program's process group is killed after each run and on Ctrl-C; a
process that leaves the group is left alone. On Windows only the program itself
is stopped, and Ctrl-C leaves the temporary folder behind.

Examples:
  judge stress blocks --save failed.in -- mine.cpp
  judge stress puzzle samples/puzzle -- python3 mine.py
";

pub const CHECK: &str = "\
Usage: judge check PROBLEM INPUT OUTPUT

Gives the verdict and the comparison of stress for an OUTPUT that your program
has printed for INPUT, as in an IDE. The status is 0 if it is right, 1 if not.

OUTPUT may have CRLF line ends or a byte order mark, or be UTF-16. Either file
may be -, for standard input. INPUT and its answer may take 64 MiB each.

Example: judge check blocks test.in mine.txt
";

pub const TRACE: &str = "\
Usage: judge trace PROBLEM [FILE]

Reads what the solver reads, and draws every step. No FILE, or -, means standard
input. On a terminal, green marks what moved and yellow what went home, unless
NO_COLOR is set; on Windows, only if WT_SESSION or TERM is set. With over 26
blocks, only the positions in play are drawn.

Example: judge trace puzzle failed.in
";

pub const GENERATE: &str = "\
Usage: judge generate PROBLEM [--seed N] [--size N] [--output FILE]
       judge generate PROBLEM --suite FOLDER

Prints one legal input. A seed gives the same bytes on every platform and in
every release.

  --seed N         the seed (default: a new one, shown on standard error)
  --size N         the number of commands (default 20) or puzzles (default 3)
  --output FILE    write to FILE; in Windows PowerShell 5, > writes UTF-16
  --suite FOLDER   write the edge cases of stress as NAME.in and NAME.out, but
                   nothing if a file of such a name holds something else

A case named rare-NAME is legal, but holds what UVa's data appears to lack. For
DOMjudge, rename .out to .ans, and put this in problem.yaml, without which a
misplaced blank is accepted:
  validator_flags: case_sensitive space_change_sensitive

Example: judge generate blocks --seed 7 --size 100 --output test.in
";

pub const VALIDATE: &str = "\
Usage: judge validate PROBLEM [FILE]...

Holds each file to the statement, and names its first line at fault, with status
1. No FILE, or -, means standard input.

A valid file has LF line ends, no stray spaces or empty lines, and its
terminator last. For blocks it has one world with 0 < n < 25, and one
single-spaced, lower-case command a line. For puzzle each board has 24 distinct
capitals and one blank, and the moves are only A, B, L and R. A row that starts
with Z is valid but gets a warning, since most solutions stop there.

Example: judge validate puzzle test1.in test2.in
";

pub const EXPORT: &str = "\
Usage: judge export PROBLEM [--lang rust|c] [--output FILE]

Prints a plain solution as one source file. UVa takes no Rust: submit the C file
there, as ANSI C or C++11.

  --lang rust|c   the language (default: c for a FILE that ends in .c, .cpp or
                  .cc, and otherwise rust)
  --output FILE   write to FILE; in Windows PowerShell 5, > writes UTF-16, which
                  compilers refuse

Example: judge export blocks --lang c --output main.c
";

/// One of the pages above, with the list of problems.
pub fn page(page: &str) -> String {
    let mut page = format!("{page}\nPROBLEM is a name or a UVa number:\n");
    for Problem { name, number, title, .. } in PROBLEMS {
        page += &format!("  {name}, {number}   {title}\n");
    }
    page
}

pub fn problem(problem: &Problem) -> String {
    let Problem { name, number, title, help, .. } = problem;
    let options = problem.practice.as_ref().map_or("", |_| " [--practice]");
    let (input, output) = (problem.sample, problem.answer(problem.sample));
    format!(
        "Usage: judge {name}{options} [FILE]\n\n\
         Solves UVa {number}, {title}. No FILE, or -, means standard input.\n\n\
         {help}\nExample input:\n{input}\nIts output:\n{output}"
    )
}
