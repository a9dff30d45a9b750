//! An ordinary solution to the blocks problem, with arrays, that makes mistakes on request.

use super::fake_process::{Process, Stop};
use super::planted::Mistakes;

/// The stacks lie in the middle of one array, so that an overflow has a known effect.
const FIRST_CELL: usize = 100;
const FIRST_HEIGHT: usize = 1900;

struct World<'a> {
    mistakes: Mistakes<'a>,
    memory: [usize; 2000],
    position: [usize; 25],
    puts: usize,
}

impl World<'_> {
    fn cell(&mut self, position: usize, level: usize) -> &mut usize {
        let (has, size) = (|name| self.mistakes.has(name), self.mistakes.size());
        let index = match () {
            _ if size == 0 => FIRST_CELL + position * 26 + level,
            _ if has("spills-up") => FIRST_CELL + position * size + level,
            _ if has("spills-down") => FIRST_CELL + position * size - level,
            _ if has("spills-into-heights") && level >= size => FIRST_HEIGHT + position,
            _ if has("spills-off-the-end") && position * size + level >= 24 * size => FIRST_HEIGHT,
            _ => FIRST_CELL + position * 26 + level,
        };
        &mut self.memory[index]
    }

    fn height(&mut self, position: usize) -> &mut usize {
        &mut self.memory[FIRST_HEIGHT + position]
    }

    fn stack(&mut self, position: usize) -> Vec<usize> {
        (0..*self.height(position)).map(|level| *self.cell(position, level)).collect()
    }

    /// Returns true if a block is at the position that is recorded for it.
    fn is_found(&mut self, block: usize) -> bool {
        self.stack(self.position[block]).contains(&block)
    }

    fn put(&mut self, block: usize, position: usize) -> Result<(), Stop> {
        let level = *self.height(position);
        *self.height(position) += 1;
        *self.cell(position, level) = block;
        self.puts += 1;
        (level < 24 && self.puts < 100_000).then_some(()).ok_or(Stop::Abort)
    }

    fn clear_above(&mut self, block: usize) -> Result<(), Stop> {
        let (position, mistakes) = (self.position[block], self.mistakes);
        while let Some(level) = self.height(position).checked_sub(1) {
            let top = *self.cell(position, level);
            if top == block {
                break;
            }
            if !mistakes.has("home-and-old-stack") {
                *self.height(position) = level;
            }
            if !mistakes.has("home-is-lost") {
                self.put(top, top)?;
            }
            if !mistakes.has("stale-after-home") {
                self.position[top] = top;
            }
            if mistakes.has("only-one-goes-home") || mistakes.has("home-and-old-stack") {
                break;
            }
        }
        Ok(())
    }

    fn carry(&mut self, a: usize, to: usize) -> Result<(), Stop> {
        let (from, mistakes) = (self.position[a], self.mistakes);
        let mut stack = self.stack(from);
        let mut carried = stack.split_off(stack.iter().take_while(|&&block| block != a).count());
        if mistakes.has("pile-reversed") {
            carried.reverse();
        }
        if mistakes.has("carries-few") {
            carried.truncate(mistakes.size());
        }
        for block in carried {
            self.put(block, to)?;
            let is_stale = mistakes.has("loses-a-moved-block")
                || block != a && mistakes.has("stale-after-carry");
            if !is_stale {
                self.position[block] = to;
            }
        }
        if !mistakes.has("left-in-old-stack") {
            *self.height(from) = stack.len();
        }
        Ok(())
    }

    fn step(&mut self, is_move: bool, a: usize, is_onto: bool, b: usize) -> Result<(), Stop> {
        let mistakes = self.mistakes;
        let has = |name| mistakes.has(name);
        let b = if has("one-digit") { b % 10 } else { b };
        if has("same-block-is-lost") && !(self.is_found(a) && self.is_found(b)) {
            return Err(Stop::Abort);
        }
        if self.position[a] == self.position[b] {
            return match a == b {
                true if has("same-block-is-lost") => {
                    self.clear_above(a)?;
                    *self.height(self.position[a]) -= 1;
                    Ok(())
                }
                true if has("same-block-clears") => self.clear_above(a),
                true if has("same-block-crashes") => Err(Stop::Abort),
                false if has("same-stack-clears") && is_onto => self.clear_above(b),
                false if has("same-stack-crashes") => Err(Stop::Abort),
                false if has("same-stack-hangs") => Err(Stop::Hang),
                _ => Ok(()),
            };
        }
        if has("loses-a-moved-block") && !(self.is_found(a) && self.is_found(b)) {
            return Err(Stop::Abort);
        }
        if has("pile-does-nothing") && !is_move || has("over-does-nothing") && !is_onto {
            return Ok(());
        }
        if is_move && (is_onto || !has("move-over-keeps-a")) || has("pile-clears-a") {
            self.clear_above(a)?;
        }
        if is_onto && (is_move || !has("pile-onto-keeps-b")) || has("over-clears-b") {
            self.clear_above(b)?;
        }
        if is_onto && has("onto-sends-b-home") {
            self.carry(b, b).and_then(|()| self.clear_above(b))?;
            *self.height(b) = 1;
        }
        self.carry(a, self.position[b])
    }

    fn text(&mut self, size: usize) -> String {
        let mistakes = self.mistakes;
        let has = |name| mistakes.has(name);
        let mut text = String::new();
        for position in 0..size + usize::from(has("one-line-too-many")) {
            let mut stack = self.stack(position);
            if has("top-first") {
                stack.reverse();
            }
            if has("no-end-mark") && stack.len() == size {
                stack.push(32767);
            }
            let blocks: Vec<String> = stack.iter().map(|block| format!(" {block}")).collect();
            text += &match (stack.is_empty(), has("brackets")) {
                (true, _) if has("no-empty-lines") => continue,
                (true, _) if has("trailing-space") => format!("{position}: \n"),
                (_, true) => format!("{position}: {stack:?}\n"),
                (_, false) => format!("{position}:{}\n", blocks.concat()),
            };
        }
        let changes = [
            ("crlf", "\n", "\r\n"),
            ("trailing-tab", "\n", "\t\n"),
            ("no-break-space", " ", "\u{a0}"),
        ];
        for (_, old, new) in changes.into_iter().filter(|(name, ..)| has(name)) {
            text = text.replace(old, new);
        }
        if has("no-last-newline") {
            text.pop();
        }
        text
    }
}

pub fn solve(mistakes: Mistakes, process: &mut Process) -> Result<(), Stop> {
    let has = |name| mistakes.has(name);
    match () {
        _ if has("reads-a-file") => return Ok(()),
        _ if has("waits-for-a-file") => return Err(Stop::Hang),
        _ if has("misses-a-file") => return Err(process.raise("FileNotFoundError: 'in.txt'")),
        _ if has("misspelt-name") => {
            return Err(process.raise("NameError: name 'sis' is not defined"))
        }
        _ if has("prompt") => process.stdout += "How many blocks? ",
        _ if has("chinese-prompt") => process.stdout += "请输入积木的数量：",
        _ => {}
    }
    let number = |process: &mut Process| process.word()?.parse::<usize>().ok();
    let size = number(process).filter(|&size| size <= 25).ok_or(Stop::Abort)?;
    if has("few-blocks") && size > mistakes.size() {
        return Err(Stop::Abort);
    }
    let mut world = World {
        mistakes,
        memory: [0; 2000],
        position: std::array::from_fn(|block| block),
        puts: 0,
    };
    (0..size).try_for_each(|block| world.put(block, block))?;
    let mut count = 0;
    while let Some(verb) = process.word().filter(|verb| verb != "quit") {
        let (a, place, b) =
            (number(process).unwrap(), process.word().unwrap(), number(process).unwrap());
        if has("throws-on-every-command") {
            return Err(process.raise("ValueError: not a number"));
        }
        if has("debug-line") {
            process.stdout += &format!("doing {verb}\n");
        }
        count += 1;
        if has("second-command-crashes") && count == 2 {
            return Err(Stop::Abort);
        }
        let is_ignored = world.position[a] == world.position[b];
        if has("few-commands") && count > mistakes.size()
            || has("ignored-ends-the-loop") && is_ignored
        {
            break;
        }
        if has("prints-every-step") {
            process.stdout += &world.text(size);
        }
        world.step(verb == "move", a, place == "onto", b)?;
    }
    match () {
        _ if has("misses-quit") => return Err(Stop::Hang),
        _ if has("quit-is-a-command") => {
            return Err(process.raise("EOFError: EOF when reading a line"))
        }
        _ => process.stdout += &world.text(size),
    }
    match () {
        _ if has("status") => Err(Stop::Exit(3)),
        _ if has("reads-on") => Err(process.raise("EOFError: EOF when reading a line")),
        _ if has("repeats-for-ever") => Err(Stop::Flood(world.text(size))),
        _ => Ok(()),
    }
}
