//! A row of a problem's table of experiments.
//!
//! An experiment changes a failing input, to learn what the failure depends on. `stress`
//! goes down the table, and reports only the first row that shows something. A shrunk
//! input passes after almost any cut, so the rows that change the least come first.

pub enum Experiment {
    Size(Size),
    Change(Change),
    /// Returns the input without its last step, and the rule for that step. If the shorter
    /// input passes, the report gives the rule. It leaves out the pass, which shrinking implies.
    LastStep(fn(input: &[u8]) -> Option<(String, String)>),
}

/// Something to count. `stress` finds the count at which the program starts to fail.
pub struct Size {
    /// Completes "it passes with 20 ...".
    pub unit: &'static str,
    /// The count to start from. A mistake in the rules can need this many to show.
    pub least: usize,
    /// Returns the count in the failing input.
    pub measure: fn(input: &[u8]) -> usize,
    /// Returns a legal input like the failing one, with the given count.
    pub resize: fn(input: &[u8], count: usize) -> String,
}

/// A change to the failing input. It is reported if the program then passes.
pub struct Change {
    /// Completes "it passes ...".
    pub words: &'static str,
    /// A guess at the mistake. If the change fits two usual mistakes, it names both.
    pub hint: Option<&'static str>,
    /// Returns the inputs that must all pass, or none if the change does not apply.
    pub apply: fn(input: &[u8]) -> Vec<Variant>,
}

/// A changed input. The two texts differ if the change breaks the format on purpose.
pub struct Variant {
    /// What the program reads.
    pub text: String,
    /// The input whose answer it must print.
    pub legal: String,
}

impl Variant {
    pub fn of(input: impl ToString) -> Variant {
        let legal = input.to_string();
        Variant { text: legal.clone(), legal }
    }
}
