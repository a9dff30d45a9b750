use std::io::{self, Read};

const MAX_BLOCKS: usize = 10_000;

fn number_below(limit: usize, word: Option<&str>) -> Result<usize, &'static str> {
    word.and_then(|word| word.parse().ok()).filter(|&value| value < limit).ok_or("bad number")
}

fn main() -> Result<(), &'static str> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|_| "cannot read the input")?;
    let text = String::from_utf8_lossy(&bytes).to_lowercase();
    let mut words =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let mut world = World::default();

    // Some judges put several worlds in one file.
    while let Some(Ok(size)) = words.next().map(str::parse) {
        if size > MAX_BLOCKS {
            return Err("too many blocks");
        }
        world.reset(size);
        while let Some(verb @ ("move" | "pile")) = words.next() {
            let a = number_below(size, words.next())?;
            let clear_b = words.next() == Some("onto");
            let b = number_below(size, words.next())?;
            world.step(Command { a, b, clear_a: verb == "move", clear_b });
        }
        for (position, stack) in world.stacks.iter().enumerate() {
            let blocks: String = stack.iter().map(|block| format!(" {block}")).collect();
            println!("{position}:{blocks}");
        }
    }
    Ok(())
}
