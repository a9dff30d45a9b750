//! The help pages. They name no problem: `NAME` stands for the first one in the table.

use super::problem::Problem;

pub const OVERVIEW: &str = "\
Solves online-judge problems, and shows why other solutions fail.

Usage:
  judge PROBLEM [FILE]                 print the answer to an input
  judge export PROBLEM                 print one source file to submit
  judge stress PROBLEM -- COMMAND...   find a small input that a program fails
  judge check PROBLEM INPUT OUTPUT     check an output that you saved in a file
  judge trace PROBLEM [FILE]           draw every step
  judge generate PROBLEM               print a random input, or write test cases
  judge validate PROBLEM [FILE]...     check that inputs have the exact format
  judge SUBCOMMAND --help              show its rules, options and an example
  judge --version

If FILE is missing or is -, standard input is read.

stress and validate also take a FOLDER of inputs. It stands for its .in files,
or if it has none, for those in the folders below it. Files with other endings
are not inputs, and files and folders whose names start with a dot are ignored.
If any other .in file is skipped, a warning names it or a folder that holds it.
An .out or .ans file beside an input gets a warning if it is not the answer.

If the FILE of --output or --save already holds something else, that is kept as
FILE.bak, FILE.bak2 and so on.

Exit status:
  0   success, or the output pipe was closed
  1   the input is bad, or stress or check found a failure
  2   the command line is wrong, a file cannot be read or written, or a program
      cannot start
";

pub const STRESS: &str = "\
Usage: judge stress PROBLEM [OPTIONS] [FILE|FOLDER]... -- COMMAND...

Runs your program on edge cases and random inputs. If it fails, stress looks for
a smaller input that also fails, shows the difference, and exits with status 1.

Examples:
  judge stress NAME --save failed.in -- mine.cpp
  judge stress NAME samples/NAME -- python3 mine.py

  --seed N            the seed of the random inputs (default 1)
  --runs N            the number of random inputs (default 1000; for a slow
                      program, as many as run in ten seconds, but at least 100)
  --timeout SECONDS   the time limit for one run, such as 0.5 (default 3)
  --save FILE         write the failing input to FILE, and keep a backup if it
                      holds something else

If you name FILEs or FOLDERs, all of those are run, and no others. Each that
fails is listed with its verdict. A file may be up to 64 MiB, and its answer
comes from judge's solver. \"judge --help\" gives the rules for folders and
backups.

COMMAND is run without a shell. It may also be one .c, .cpp, .cc, .cxx, .java,
.py or .rs file, which is built and run in a temporary folder. But a script that
can start by itself, such as an executable ./mine.py, is run as a command, and
so gets no note about Python 3.5.

When it builds a file, stress imitates UVa's compilers with yours, and adds a
note if it sees that UVa would refuse the file. The lack of a note is no
promise. UVa takes no Rust, and has these:
  ANSI C       gcc 5.3 with -ansi -O2 -DONLINE_JUDGE
  C++, C++11   g++ 5.3 with -O2 -DONLINE_JUDGE, as gnu++98 or with -std=c++11
  Java         OpenJDK 8, with main in a class named Main, in no package
  Python       3.5.1
stress sets the property ONLINE_JUDGE for Java, but UVa may not set it.
C and C++ also run with the sanitizers, if you have them, to find a faulty line.

The report opens with \"All\" if every input passed, or else with the verdict:
  Wrong Answer            the content of the output differs from the answer
  Presentation Error      only the spacing differs (on Windows, CRLF is allowed)
  Runtime Error           a signal, or an exit status other than 0
  Time Limit Exceeded     a run takes longer than --timeout. On Linux, its time
                          is what it spends computing or asleep. Waiting for a
                          busy processor, or for stress to read its output, does
                          not count, up to ten times the limit. Other systems go
                          by the clock alone. The first time-out is forgiven if
                          it does not repeat
  Output Limit Exceeded   over 1 MiB of output, and over twice the answer's size
  Memory Limit Exceeded   over 1 GiB in use (Linux only), or 850 MiB of heap in
                          a .java file
  Compilation Error       the source file does not build
After a fault of format, such as an extra space, stress keeps testing, because
the program may also give wrong answers. Shrinking and explaining a fault stop
after about 500 runs or three minutes, and then say so.

On Unix, the program's process group is killed after each run and on Ctrl-C. A
process that leaves the group is left alone. On Windows only the program itself
is stopped, and Ctrl-C leaves the temporary folder behind.
";

pub const CHECK: &str = "\
Usage: judge check PROBLEM INPUT OUTPUT

Checks an OUTPUT file that your program printed for INPUT, for example in an
IDE. If it is wrong, check prints the verdict and shows where it differs from
the answer. The exit status is 0 if it is right, and 1 if it is wrong.

OUTPUT may have CRLF line ends or a byte order mark, and may be UTF-16. Either
file may be -, for standard input. INPUT and its answer may be up to 64 MiB.

Example: judge check NAME test.in mine.txt
";

pub const TRACE: &str = "\
Usage: judge trace PROBLEM [FILE]

Solves an input and draws every step. If FILE is missing or is -, standard input
is read. It accepts the same inputs as the solver.

On a terminal, colour marks what each step changed. Set NO_COLOR to turn that
off. On Windows, colour is used only if WT_SESSION or TERM is set.

Example: judge trace NAME failed.in
";

pub const GENERATE: &str = "\
Usage: judge generate PROBLEM [--seed N] [--size N] [--output FILE]
       judge generate PROBLEM --suite FOLDER

Prints one random, legal input. The same seed gives the same bytes on every
platform and in every release.

  --seed N         the seed (default: a new one, shown on standard error)
  --size N         the size of the input; see \"judge PROBLEM --help\"
  --output FILE    write to FILE, and keep a backup if it holds something else.
                   Use this in Windows PowerShell 5, where > writes UTF-16. In a
                   loop over seeds, use > instead, which leaves no backups
  --suite FOLDER   write the edge cases of stress as pairs of .in and .out
                   files. If one exists with other content, nothing is written

A case whose name starts with rare- is legal, but UVa's data appears to have no
input like it. To use the cases in DOMjudge, rename .out to .ans, and put this
line in problem.yaml, or else wrong spacing is accepted:
  validator_flags: case_sensitive space_change_sensitive

Example: judge generate NAME --seed 7 --size 100 --output test.in
";

pub const VALIDATE: &str = "\
Usage: judge validate PROBLEM [FILE|FOLDER]...

Checks that input files follow the problem's format exactly. For each file that
does not, it names the first wrong line, and the exit status is 1. If several
files could be read, the last line then says how many of those are not valid.
With no FILE, it reads standard input. \"judge --help\" has the rules for folders.

A valid file has LF line ends, no extra spaces and no empty lines, and nothing
follows its closing line. \"judge PROBLEM --help\" lists the other rules.

Example: judge validate NAME test.in samples/NAME
";

pub const EXPORT: &str = "\
Usage: judge export PROBLEM [--lang rust|c|cpp] [--output FILE]

Prints a short, plain solution as one source file. UVa takes no Rust, so submit
the C file there, as ANSI C or C++11.

  --lang LANG     rust or c. The C file is also C++, so cpp and c++ give it too.
                  The default is c if FILE ends in .c, .cpp, .cc, .cxx or .c++,
                  and otherwise rust. Endings such as .java and .py are refused
  --output FILE   write to FILE, and keep a backup if it holds something else.
                  Use this in Windows PowerShell 5, where > writes UTF-16

The file gives judge's answer to any legal input, even with a UTF-8 byte order
mark, CRLF or CR line ends, empty lines, trailing spaces added or lost, commands
in capitals or a final Ctrl-Z. It forgives less than judge does, so leave out
headings. At UTF-16, or at a command or a board that it cannot read, it stops
with exit status 1.

The file is meant for a judge's plain input. For text that was pasted from a web
page, use judge itself.

Example: judge export NAME --output main.c
";

/// Completes one of the pages above with an example name and the list of problems.
pub fn page(page: &str, problems: &[Problem]) -> String {
    let mut page =
        page.replace("NAME", problems[0].name) + "\nPROBLEM is a name or a UVa number:\n";
    for Problem { name, number, title, .. } in problems {
        page += &format!("  {name}, {number}   {title}\n");
    }
    page
}

pub fn problem(problem: &Problem) -> String {
    let Problem { name, number, title, help, practice, .. } = problem;
    let options = if practice.is_some() { " [--practice]" } else { "" };
    let help = help.map_or(String::new(), |help| format!("\n{help}"));
    format!(
        "Usage: judge {name}{options} [FILE]\n\n\
         Solves UVa {number}, {title}. With no FILE, reads standard input.\n{help}"
    )
}
