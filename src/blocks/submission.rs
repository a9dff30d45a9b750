use std::io::{self, Read};

fn number_below(limit: usize, word: Option<&str>) -> Result<usize, &'static str> {
    word.and_then(|word| word.parse().ok()).filter(|&value| value < limit).ok_or("bad number")
}

fn main() -> Result<(), &'static str> {
    const MAX_BLOCKS: usize = 10_000;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|_| "cannot read the input")?;
    let text = String::from_utf8_lossy(&bytes).to_ascii_lowercase();
    // A word is visible ASCII, without the marks that Markdown puts around pasted text.
    let is_in_word = |c: char| c.is_ascii_graphic() && c != '`' && c != '~';
    let mut words = text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty());

    let mut world = World::default();
    let mut first_word = words.next();
    loop {
        let size = number_below(MAX_BLOCKS + 1, first_word)?;
        world.reset(size);
        while let Some(verb) = words.next() {
            let clear_a = match verb {
                "move" => true,
                "pile" => false,
                "quit" | "exit" => break,
                _ => return Err("unknown command"),
            };
            let a = number_below(size, words.next())?;
            let clear_b = match words.next() {
                Some("onto") => true,
                Some("over") => false,
                _ => return Err("unknown command"),
            };
            let b = number_below(size, words.next())?;
            world.step(Command { a, b, clear_a, clear_b });
        }
        for (position, stack) in world.stacks.iter().enumerate() {
            let blocks: String = stack.iter().map(|block| format!(" {block}")).collect();
            println!("{position}:{blocks}");
        }
        // Some judges put several worlds in one file, so a number starts another.
        first_word = words.next();
        if first_word.unwrap_or("").parse::<usize>().is_err() {
            return Ok(());
        }
    }
}
