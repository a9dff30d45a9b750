// UVa 101, The Blocks Problem.
//
// One Vec for each stack, and an index of each block's position. The four
// commands are two choices: `move` first sends home the blocks above a, and
// `onto` those above b. Then a, with all still above it, goes on b's stack.

use std::io::{self, Read};

const MAX_BLOCKS: usize = 10_000;
const CTRL_Z: char = '\x1a'; // Old editors close a file with it.

struct World {
    stacks: Vec<Vec<usize>>,
    position: Vec<usize>,
}

impl World {
    fn new(n: usize) -> World {
        World { stacks: (0..n).map(|block| vec![block]).collect(), position: (0..n).collect() }
    }

    fn put(&mut self, block: usize, position: usize) {
        self.stacks[position].push(block);
        self.position[block] = position;
    }

    /// Lifts off all that is above a block, the lowest first.
    fn take_above(&mut self, block: usize) -> Vec<usize> {
        let stack = &mut self.stacks[self.position[block]];
        let below = stack.iter().take_while(|&&other| other != block).count();
        stack.split_off(below + 1)
    }

    fn send_home_above(&mut self, block: usize) {
        for above in self.take_above(block) {
            self.put(above, above);
        }
    }

    fn step(&mut self, verb: &str, a: usize, place: &str, b: usize) {
        let (from, to) = (self.position[a], self.position[b]);
        if from == to {
            return;
        }
        if verb == "move" {
            self.send_home_above(a);
        }
        if place == "onto" {
            self.send_home_above(b);
        }
        let carried = self.take_above(a);
        self.stacks[from].pop();
        self.put(a, to);
        carried.into_iter().for_each(|block| self.put(block, to));
    }
}

fn number_below(limit: usize, word: Option<&str>) -> Result<usize, &'static str> {
    word.and_then(|word| word.parse().ok()).filter(|&value| value < limit).ok_or("bad number")
}

fn main() -> Result<(), &'static str> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|_| "cannot read the input")?;
    let text = String::from_utf8_lossy(&bytes).to_lowercase();
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z);
    let mut words = text.split_whitespace();

    // Some judges put several worlds in one file.
    while let Some(word) = words.next().filter(|word| word.bytes().all(|c| c.is_ascii_digit())) {
        let n = number_below(MAX_BLOCKS + 1, Some(word))?;
        let mut world = World::new(n);
        while let Some(verb) = words.next().filter(|&word| word != "quit" && word != "exit") {
            let a = number_below(n, words.next())?;
            let place = words.next().ok_or("incomplete command")?;
            let b = number_below(n, words.next())?;
            world.step(verb, a, place, b);
        }
        for (position, stack) in world.stacks.iter().enumerate() {
            let blocks: String = stack.iter().map(|block| format!(" {block}")).collect();
            println!("{position}:{blocks}");
        }
    }
    Ok(())
}
