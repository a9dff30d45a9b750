//! The `generate` subcommand, which writes one random input or all the named cases.

use super::args::{supported, wrong_call, Args};
use super::failure::{tell, Outcome};
use super::output::{print, stream_to, write_folder};
use crate::tools::problem::Problem;
use crate::tools::rng::{unpredictable, Rng};
use crate::tools::text::escape_controls;
use std::path::Path;

pub fn generate(mut args: Args) -> Outcome {
    let (seed, size) = (args.number("--seed")?, args.number("--size")?);
    let (output, suite) = (args.output_path()?, args.path("--suite")?);
    let problem = args.problem()?;
    args.finish()?;
    if let Some(folder) = suite {
        if seed.is_some() || size.is_some() || output.is_some() {
            return Err(wrong_call("--suite takes no other option".into()));
        }
        return write_suite(problem, &folder);
    }
    let generator = supported("generate", problem, &problem.tools.generate)?;
    let seed = seed.unwrap_or_else(|| {
        let seed = unpredictable() % 1_000_000_000;
        tell(&format!("seed {seed}"));
        seed
    });
    let size = size.unwrap_or(generator.default_size);
    stream_to(output.as_deref(), |out| (generator.write)(&mut Rng::new(seed), size, out))
}

fn write_suite(problem: &Problem, folder: &Path) -> Outcome {
    let tools = supported("generate --suite", problem, &problem.tools.stress)?;
    let mut files = Vec::new();
    for (name, input) in (tools.named_cases)() {
        let answer = problem.answer(&input);
        files.extend([(format!("{name}.in"), input), (format!("{name}.out"), answer)]);
    }
    write_folder(folder, &files)?;
    let (folder, count) = (escape_controls(&folder.to_string_lossy()), files.len() / 2);
    print(&format!("{folder}: {count} cases, each as NAME.in and NAME.out\n"))
}
