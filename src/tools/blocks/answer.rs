//! Recognises the parts of an answer in another program's output.

/// Returns true for a line such as `1: 1 9 2`.
pub fn is_answer_line(line: &str) -> bool {
    line.split_once(':').is_some_and(|(position, blocks)| {
        position.trim_ascii().parse::<usize>().is_ok()
            && blocks.split_ascii_whitespace().all(|block| block.parse::<i64>().is_ok())
    })
}

/// Takes two texts that differ only in whitespace. Returns true if the output has a gap
/// inside one of the answer's numbers, as `11 1` has for `1 11`. A missing gap is only spacing.
pub fn splits_a_number(expected: &str, actual: &str) -> bool {
    let mut pairs = joined_digits(expected).zip(joined_digits(actual));
    pairs.any(|(in_answer, in_output)| in_answer && !in_output)
}

/// Says, for each digit of a text, whether it directly follows another digit.
fn joined_digits(text: &str) -> impl Iterator<Item = bool> + '_ {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(|number| (0..number.len()).map(|at| at > 0))
}
