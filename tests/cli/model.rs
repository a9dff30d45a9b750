//! Naive models of the problems. Each makes a random, untidy input and its answer.

use crate::rng::Rng;

pub fn random_case(problem: &str, rng: &mut Rng) -> (String, String) {
    let (input, answer) = match problem {
        "blocks" => blocks(rng),
        "puzzle" => puzzle(rng),
        _ => panic!("{problem} needs a model"),
    };
    let closing = rng.pick(&["", "", "\x1a", "\x1a\n"]);
    ((input + closing).replace('\n', rng.pick(&["\n", "\n", "\r\n", "\r"])), answer)
}

/// The same, with a few bytes changed, added or lost. It stays ASCII.
pub fn damaged_case(problem: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = random_case(problem, rng).0.into_bytes();
    for _ in 0..=rng.below(3) {
        let near_end = bytes.len().saturating_sub(rng.below(12));
        let at = if rng.percent(30) { near_end } else { rng.below(bytes.len() + 1) };
        let strays = [rng.below(128) as u8, rng.pick(b"\0\x1a\n\r\t 0019-Zz")];
        let (stray, end) = (rng.pick(&strays), bytes.len().min(at + 1));
        match rng.below(8) {
            0 => bytes.truncate(at),
            1 => drop(bytes.splice(at..at, vec![stray; rng.below(100)])),
            2 | 3 => drop(bytes.drain(at..end)),
            4 | 5 => bytes.insert(at, stray),
            _ => drop(bytes.splice(at..end, [stray])),
        }
    }
    bytes
}

fn blocks(rng: &mut Rng) -> (String, String) {
    let (mut input, mut answer) = (String::new(), String::new());
    for worlds_left in (0..=rng.below(3)).rev() {
        let n = if rng.percent(2) { 10_000 } else { rng.pick(&[1, 2, 3, 5, 8, 12, 24, 24, 120]) };
        let mut stacks: Vec<Vec<usize>> = (0..n).map(|block| vec![block]).collect();
        let untidy = rng.pick(&[0, 20]);
        input += &format!("{n}\n");
        for _ in 0..rng.below(3 * n.min(60) + 5) {
            let (verb, place) = (rng.pick(&["move", "pile"]), rng.pick(&["onto", "over"]));
            let [a, b] = [0; 2].map(|_| n - 1 - rng.below(n.min(120)));
            apply(&mut stacks, verb, a, place, b);
            let line = format!("{verb} {a} {place} {b}\n");
            input += &match rng.percent(untidy) {
                true => line.to_uppercase().replace(' ', rng.pick(&[" ", "  ", "\t", " \n\n"])),
                false => line,
            };
        }
        input += rng.pick(&["quit\n", "EXIT\n\n", if worlds_left == 0 { "" } else { "quit " }]);
        for (position, stack) in stacks.iter().enumerate() {
            let blocks: Vec<String> = stack.iter().map(|block| format!(" {block}")).collect();
            answer += &format!("{position}:{}\n", blocks.concat());
        }
    }
    (input, answer)
}

fn apply(stacks: &mut [Vec<usize>], verb: &str, a: usize, place: &str, b: usize) {
    let [from, to] = [a, b].map(|block| stacks.iter().position(|s| s.contains(&block)).unwrap());
    if from == to {
        return;
    }
    for (clear, position, block) in [(verb == "move", from, a), (place == "onto", to, b)] {
        while clear && stacks[position].last() != Some(&block) {
            let top = stacks[position].pop().unwrap();
            stacks[top].push(top);
        }
    }
    let height = stacks[from].iter().position(|&block| block == a).unwrap();
    let carried = stacks[from].split_off(height);
    stacks[to].extend(carried);
}

fn puzzle(rng: &mut Rng) -> (String, String) {
    let (mut input, mut answers) = (String::new(), Vec::new());
    for number in 1..=1 + rng.below(12) {
        let mut cells: Vec<char> =
            (0..24).map(|_| char::from(b'!' + rng.below(94) as u8)).collect();
        cells.push(' ');
        rng.shuffle(&mut cells);
        let untidy = rng.percent(30);
        for row in cells.chunks(5).map(String::from_iter) {
            input += if untidy { row.trim_end() } else { &row };
            input += if untidy { rng.pick(&["\n", "   \n", "\n \n"]) } else { "\n" };
        }
        let (mut legal, careless) = (true, rng.percent(30));
        for _ in 0..rng.below(60) {
            let letter =
                if careless && rng.percent(2) { 'a' } else { rng.pick(&['A', 'B', 'L', 'R']) };
            let moved = slide(&mut cells, letter);
            if moved || careless {
                legal &= moved;
                input.push(letter);
                input += if rng.percent(10) { rng.pick(&["\n", " ", "\t"]) } else { "" };
            }
        }
        input += rng.pick(&["0\n", "0\n", "0\n", "0 \n\n", "0 RR0\n"]);
        answers.push(puzzle_answer(number, &cells, legal));
    }
    (input + rng.pick(&["Z\n", "Z", "  z \nmore", ""]), answers.join("\n"))
}

/// Makes a valid input whose rows often spell headings, and whose moves look like rows.
pub fn valid_puzzles(rng: &mut Rng) -> (String, String) {
    let words = ["INPUT", "CASE ", " CASE", "CA SE", "COPY ", " COPY", "ABLR ", "ZABLR"];
    let (mut input, mut answers) = (String::new(), Vec::new());
    for number in 1..=1 + rng.below(2) {
        let mut cells: Vec<char> = Vec::new();
        for word in [(); 3].map(|()| rng.pick(&words)) {
            cells.extend(word.chars().filter(|_| !word.contains(&cells[..])).collect::<Vec<_>>());
        }
        let mut others: Vec<char> = ('A'..='Z').filter(|tile| !cells.contains(tile)).collect();
        rng.shuffle(&mut others);
        others.truncate(others.len() - 2);
        others.extend([' '].iter().filter(|blank| !cells.contains(blank)));
        rng.shuffle(&mut others);
        cells.extend(others);
        input.extend(cells.chunks(5).map(|row| String::from_iter(row) + "\n"));
        let mut legal = true;
        for _ in 0..rng.below(7) {
            for _ in 0..rng.pick(&[1, 4, 4, 4, 5, 5, 6]) {
                let letter = rng.pick(&['A', 'B', 'L', 'R']);
                legal &= slide(&mut cells, letter);
                input.push(letter);
            }
            input += rng.pick(&["\n", "\n", "\n", ""]);
        }
        input += "0\n";
        answers.push(puzzle_answer(number, &cells, legal));
    }
    (input + "Z\n", answers.join("\n"))
}

fn puzzle_answer(number: usize, cells: &[char], legal: bool) -> String {
    let spaced = |row: &[char]| row.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
    let body = match legal {
        true => cells.chunks(5).map(spaced).collect::<Vec<_>>().join("\n"),
        false => "This puzzle has no final configuration.".into(),
    };
    format!("Puzzle #{number}:\n{body}\n")
}

fn slide(cells: &mut [char], letter: char) -> bool {
    let blank = cells.iter().position(|&cell| cell == ' ').unwrap();
    let neighbour = match letter {
        'A' if blank >= 5 => blank - 5,
        'B' if blank < 20 => blank + 5,
        'L' if blank % 5 > 0 => blank - 1,
        'R' if blank % 5 < 4 => blank + 1,
        _ => return false,
    };
    cells.swap(blank, neighbour);
    true
}
