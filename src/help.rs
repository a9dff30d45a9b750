//! Lays out the help pages.

use crate::problem::Problem;

pub fn overview(problems: &[&Problem]) -> String {
    let mut page = String::from("Usage: judge PROBLEM [FILE]\n\nProblems, by name or number:\n");
    for problem in problems {
        page += &format!("  {}, {}   {}\n", problem.name, problem.number, problem.title);
    }
    page + "
No FILE, or -, means standard input. Every subcommand has its own --help, and
--version prints the version.

Exit status: 0 success; 1 bad input; 2 a wrong call, or a file that cannot be
read or written.
"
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
