//! Quick runs on inputs near a failing one, to shrink it and to experiment.

use super::inputs::Test;
use super::tester::{progress, Finding, Tester};
use super::verdict::{visible, Verdict};
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::time::Instant;

/// On a longer input, a program may miss the short time limit only by being slow.
const QUICK_INPUT: usize = 4096;

pub struct Trials<'a, 'b> {
    tester: &'a mut Tester<'b>,
    found: &'a Finding,
    deadline: Instant,
    /// No input is run twice. They go by their hashes, since they may be large.
    known: HashMap<u64, Option<Verdict>>,
    /// The first fault of spacing or exit status that was seen on the way.
    pub lesser: Option<Finding>,
}

impl<'a, 'b> Trials<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, found: &'a Finding, deadline: Instant) -> Self {
        let mut known = HashMap::new();
        known.insert(known.hasher().hash_one(&found.test.input[..]), Some(found.verdict));
        Trials { tester, found, deadline, known, lesser: None }
    }

    /// The smallest other input that was seen to fail in the same way.
    pub fn shrink(mut self) -> Option<String> {
        let Finding { verdict, test, .. } = self.found;
        let size = |input: &str| (visible(input.as_bytes()).count(), input.lines().count());
        let mut smallest: Option<String> = None;
        (self.tester.problem.explain.shrink)(&test.input, &mut |input| {
            progress(&format!("{verdict}: shrinking, {} lines", input.lines().count()));
            let fails = self.verdict(input)? == Some(*verdict);
            if fails && smallest.as_deref().map_or(true, |best| size(input) <= size(best)) {
                smallest = Some(input.into());
            }
            Some(fails)
        });
        smallest.filter(|input| input.as_bytes() != test.input)
    }

    /// Whether the program passes but for lesser faults, if that can be told.
    pub fn passes(&mut self, input: &str) -> Option<bool> {
        let can_tell_hangs = self.found.verdict == Verdict::TimeLimit && input.len() <= QUICK_INPUT;
        match self.verdict(input)? {
            Some(Verdict::TimeLimit) if !can_tell_hangs => None,
            verdict => Some(verdict.map_or(true, Verdict::is_lesser)),
        }
    }

    /// The program's verdict, if it fails. The outer `None` means that there was no run.
    fn verdict(&mut self, input: &str) -> Option<Option<Verdict>> {
        let key = self.known.hasher().hash_one(input.as_bytes());
        if Instant::now() > self.deadline {
            return None;
        } else if let Some(&verdict) = self.known.get(&key) {
            return Some(verdict);
        }
        // A change to a user's file can take it past what the solver accepts.
        let test = Test::with_answer("", input, self.tester.problem.try_answer(input)?);
        let finding = self.tester.test(&test, self.tester.short_limit(self.found)).ok()?;
        let verdict = finding.as_ref().map(|it| it.verdict);
        self.known.insert(key, verdict);
        self.lesser = self.lesser.take().or(finding.filter(|it| it.verdict.is_lesser()));
        Some(verdict)
    }
}
