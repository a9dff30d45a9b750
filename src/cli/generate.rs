//! The `generate` subcommand, which writes one random input or all the named cases.

use super::args::Args;
use super::failure::{tell, Failure::WrongCall, Outcome};
use super::output::{print, write_buffered, write_file, write_folder};
use super::problem::Problem;
use crate::tools::rng::{unpredictable, Rng};
use crate::tools::text::escape_controls;
use std::io::{self, Write};
use std::path::Path;

pub fn generate(mut args: Args) -> Outcome {
    let (seed, size) = (args.number("--seed")?, args.number("--size")?);
    let (output, suite) = (args.output_path()?, args.path("--suite")?);
    let problem = args.problem()?;
    args.finish()?;
    if let Some(folder) = suite {
        if seed.is_some() || size.is_some() || output.is_some() {
            return Err(WrongCall("--suite takes no other option".into()));
        }
        return write_suite(problem, &folder);
    }
    let tools = problem.tools_for("generate")?;
    let seed = seed.unwrap_or_else(|| {
        let seed = unpredictable() % 1_000_000_000;
        tell(&format!("seed {seed}"));
        seed
    });
    let size = size.unwrap_or(tools.default_size);
    let content = |out: &mut dyn Write| (tools.generate)(&mut Rng::new(seed), size, out);
    match output {
        Some(path) => write_file(&path, &content),
        None => Ok(write_buffered(io::stdout().lock(), &content)?),
    }
}

fn write_suite(problem: &Problem, folder: &Path) -> Outcome {
    let tools = problem.tools_for("generate --suite")?;
    let mut files = Vec::new();
    for (name, input) in (tools.named_cases)() {
        let answer = tools.answer(&input);
        files.extend([(format!("{name}.in"), input), (format!("{name}.out"), answer)]);
    }
    write_folder(folder, &files)?;
    let (folder, count) = (escape_controls(&folder.to_string_lossy()), files.len() / 2);
    print(&format!("{folder}: {count} cases, each as NAME.in and NAME.out\n"))
}
