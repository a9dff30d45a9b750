//! Right answers, from clean files and from files as people save them.

use crate::model::random_case;
use crate::rng::Rng;
use crate::support::*;

#[test]
fn every_untidy_file_gives_its_answer() {
    for problem in problems() {
        for sample in untidy_files(&problem) {
            let ran = judge(&problem, &sample.input);
            assert_eq!(
                (ran.status, ran.out),
                (Some(0), sample.answer),
                "{problem}/{}",
                sample.name
            );
        }
    }
}

#[test]
fn random_inputs_agree_with_the_naive_models() {
    for problem in problems() {
        for seed in 0..400 {
            let (input, answer) = random_case(&problem, &mut Rng::new(seed));
            let ran = judge(&problem, &input);
            assert_eq!((ran.status, ran.out), (Some(0), answer), "{problem}, seed {seed}");
        }
    }
}

#[test]
fn a_file_gives_the_same_answer_however_it_was_saved() {
    for problem in problems() {
        let Sample { input, answer, .. } = statement(&problem);
        let mut texts = vec![
            input.trim_end().to_string(),
            input.trim_end().to_string() + "\x1a",
            input.trim_end().to_string() + "\x1a \x1a ",
            input.clone() + "\x1a\r\n",
            input.replace(' ', "\u{a0}"),
            input.replace(' ', "\u{3000}"),
            input.replace('\n', "\u{200b}\n\u{2060}"),
            format!("\u{1f4e5} Input\n{input}"),
        ];
        texts.extend(
            ["\r\n", "\r", "\n\n", "  \n", "\t\n \r\n"].map(|end| input.replace('\n', end)),
        );
        for opening in [
            "\u{feff}",
            " \n",
            "Sample Input\n",
            "\nInput:\r\n",
            "## sample input 1\r",
            "範例輸入 #1\n",
        ] {
            texts.push(format!("{opening}{input}"));
        }
        let mut files =
            vec![input.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect()];
        for text in texts {
            let units = || [0xfeff].into_iter().chain(text.encode_utf16());
            files.push(units().flat_map(u16::to_le_bytes).collect());
            files.push(units().flat_map(u16::to_be_bytes).collect());
            files.push(text.into_bytes());
        }
        for file in files {
            assert_eq!(judge(&problem, &file).clean(), answer, "{}", file.escape_ascii());
        }
    }
    assert_eq!(judge("blocks", "INPUT\n1\nquit\n").clean(), "0: 0\n");
}

#[test]
fn puzzle_numbers_carry_into_new_digits() {
    let out = judge("puzzle", format!("{BOARD}0\n").repeat(1001) + "Z\n").clean();
    let answers: Vec<_> = (1..=1001).map(|k| BOARD_ANSWER.replace('1', &k.to_string())).collect();
    assert_eq!(out, answers.join("\n"));
}

#[test]
fn doubtful_input_gets_its_answer_and_one_warning() {
    let refusal = "Puzzle #1:\nThis puzzle has no final configuration.\n";
    for (problem, input, answer, warning) in [
        (
            "blocks",
            "1\nmove 0 onto 0\n\n".into(),
            "0: 0\n",
            "line 2: warning: the input ends without \"quit\"",
        ),
        ("blocks", "1\nquit\n2nd\n3\n".into(), "0: 0\n", "line 3: warning: skipped \"2nd\""),
        ("blocks", "1\nquit\n\x1a\n2\n".into(), "0: 0\n", "line 3: warning: skipped \"\\u{1a}\""),
        (
            "puzzle",
            format!("{BOARD}0\n"),
            BOARD_ANSWER,
            "line 6: warning: the input ends without \"Z\"",
        ),
        ("puzzle", format!("{BOARD}0 AA\nZ"), BOARD_ANSWER, "line 6: warning: skipped \"AA\""),
        (
            "puzzle",
            format!("{BOARD}\u{1f600}0\nZ"),
            refusal,
            "line 6: warning: \"\u{1f600}\" is not",
        ),
        ("puzzle", format!("{BOARD}A\nlr0\nZ"), refusal, "line 7: warning: \"l\" is not a move"),
        ("puzzle", format!("{BOARD}AAAé0\nZ"), refusal, "line 6: warning: \"é\" is not a move"),
        (
            "puzzle",
            format!("{BOARD}L\x1aR0\nZ"),
            refusal,
            "line 6: warning: \"\\u{1a}\" is not a move",
        ),
    ] {
        let ran = judge(problem, &input);
        assert_eq!(
            (ran.status, &*ran.out, ran.err.lines().count()),
            (Some(0), answer, 1),
            "{ran:?}"
        );
        assert_has(&ran.err, warning);
    }
}

#[test]
fn practice_names_walls_and_goes_on() {
    let practice = |moves| judge("puzzle --practice", moves).clean();
    let wall = |name| format!("This puzzle has reached the {name}\n");
    assert_eq!(practice("0"), "TRGSJ\nXDOKI\nM#VLN\nWPABE\nUQHCF\n");
    assert_eq!(practice("A A\r\nA0"), wall("top") + "T#GSJ\nXROKI\nMDVLN\nWPABE\nUQHCF\n");
    let walls = ["leftmost", "bottom", "rightmost"].map(wall).concat();
    assert_eq!(practice("LLBBBRRRRR0"), walls + "TRGSJ\nXDOKI\nWMVLN\nUPABE\nQHCF#\n");
    assert_eq!(practice("AAAxB"), wall("top") + "This puzzle has no final configuration\n");
}

#[test]
fn moves_without_a_board_point_to_practice() {
    for moves in ["ARRBBL0", "AAA0", "A0", "0", "ARRB0", "arr bl\n0", "ARRBBL"] {
        let ran = judge("puzzle", format!("{moves}\n"));
        assert_eq!((ran.status, &*ran.out), (Some(1), ""));
        assert_has(&ran.err, "judge puzzle --practice");
    }
    for other in ["", "ABCDEF\n", &format!("{BOARD}0\nARRBBL0\n")] {
        assert!(!judge("puzzle", other).err.contains("--practice"), "{other}");
    }
}
