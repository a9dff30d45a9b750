//! The help pages.

use crate::problem::Problem;

pub const OVERVIEW: &str = "\
Solves online-judge problems, and shows why other solutions fail.

Usage:
  judge PROBLEM [FILE]                 print the answer
  judge stress PROBLEM -- COMMAND...   find a small input that a program fails
  judge trace PROBLEM [FILE]           draw every step
  judge generate PROBLEM               print a random legal input
  judge validate PROBLEM [FILE]        hold a file to the statement
  judge export PROBLEM                 print one source file to submit
  judge SUBCOMMAND --help              show its options and an example
  judge --version

No FILE, or -, means standard input.

Exit status: 0 success; 1 bad input, or a failure found by stress; 2 a wrong
call, a file that cannot be read or written, or a program that cannot start.
";

pub const STRESS: &str = "\
Usage: judge stress PROBLEM [OPTIONS] -- COMMAND...

Runs COMMAND, with no shell, on edge cases and then on random inputs, and
compares its output byte for byte. The first failing input is shrunk and shown
with a verdict, and the status is 1.

  --seed N            seed of the random inputs (default 1)
  --runs N            random inputs after the edge cases (default 1000)
  --timeout SECONDS   time limit for one run, such as 0.5 (default 3)
  --save FILE         write the failing input to FILE

Example: judge stress blocks --save failed.in -- python3 mine.py
";

pub const TRACE: &str = "\
Usage: judge trace PROBLEM [FILE]

Reads what the solver reads, and draws every step. No FILE, or -, means standard
input. On a terminal, colour marks what moved; set NO_COLOR to turn it off.

Example: judge trace puzzle failed.in
";

pub const GENERATE: &str = "\
Usage: judge generate PROBLEM [--seed N] [--size N]

Prints one legal input. A seed gives the same bytes on every platform and in
every release.

  --seed N   the seed (default: a new one, shown on standard error)
  --size N   the number of commands or puzzles

Example: judge generate blocks --seed 7 --size 100 > test.in
";

pub const VALIDATE: &str = "\
Usage: judge validate PROBLEM [FILE]

Holds a file to the statement, down to its spaces and line ends. Names the first
line at fault, with status 1. No FILE, or -, means standard input.

Example: judge validate puzzle test.in
";

pub const EXPORT: &str = "\
Usage: judge export PROBLEM [--lang rust|c]

Prints a solution as one source file, in Rust unless --lang says otherwise. UVa
takes no Rust: submit the C file there, as ANSI C or C++11.

Example: judge export blocks --lang c > blocks.c
";

/// One of the pages above, with the list of problems.
pub fn page(page: &str, problems: &[&Problem]) -> String {
    let mut page = format!("{page}\nPROBLEM is a name or a UVa number:\n");
    for Problem { name, number, title, .. } in problems {
        page += &format!("  {name}, {number}   {title}\n");
    }
    page
}

pub fn problem(problem: &Problem) -> String {
    let Problem { name, number, title, help, .. } = problem;
    let options = problem.practice.map_or("", |_| " [--practice]");
    let [input, output] = problem.sample;
    format!(
        "Usage: judge {name}{options} [FILE]\n\n\
         Solves UVa {number}, {title}. No FILE, or -, means standard input.\n\n\
         {help}\nExample input:\n{input}\nIts output:\n{output}"
    )
}
