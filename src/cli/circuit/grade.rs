//! `gridproof grade`: a board's measures, and the campaign rules that it fails.

use crate::cli::input::Input;
use crate::cli::report::{unknown, verdict_json};
use crate::cli::{Failure, Output};
use crate::engine::Verdict;
use crate::modes::circuit::campaign::rules::{self, Grade};
use crate::modes::circuit::{MAX_ROUTES, Measures, campaign};
use clap::Args;
use serde_json::{Value, json};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Grade every level of the campaign; the exit status is 1 if it fails a rule
    #[arg(long, conflicts_with = "file")]
    campaign: bool,
    /// Print one JSON object per board
    #[arg(long)]
    json: bool,
}

impl Options {
    pub(super) fn run(self, output: &mut Output) -> Result<(), Failure> {
        if !self.campaign {
            return self.input.answer_each(self.json, output, |board, line| {
                let grade = Grade::of(&board.puzzle()?);
                Ok(self.report(&grade, &format!("line {line}"), json!({})))
            });
        }
        let (grades, fails) = rules::review(campaign::levels());
        for ((number, level), grade) in (1..).zip(campaign::levels()).zip(&grades) {
            let fields = json!({"level": number, "name": level.name});
            output.line(&self.report(grade, &format!("{number}. {}", level.name), fields))?;
        }
        for rule in fails {
            output.complain(&format!("the campaign fails {rule}"));
        }
        if grades.iter().any(|grade| !grade.fails.is_empty()) {
            output.complain("a level fails a rule");
        }
        Ok(())
    }

    /// A board's grade under its `title`, or as JSON with these further `fields`.
    fn report(&self, grade: &Grade, title: &str, mut fields: Value) -> String {
        if !self.json {
            let fails = grade.fails.iter().map(|rule| format!("\n  fails {rule}"));
            return format!("{title}: {}{}", summary(grade), fails.collect::<String>());
        }
        let measures = grade.measures;
        let share = |m: Measures| Some(f64::from(m.traps?) / f64::from(m.routes));
        fields["detour"] = measures.map(|m| m.detour).into();
        fields["holds"] = measures.map(|m| m.holds).into();
        fields["trap"] = measures.and_then(share).into();
        fields["routes"] = measures.map(|m| m.routes).into();
        fields["rating"] = grade.rating().into();
        fields["fails"] = grade.fails.iter().map(|rule| rule.id()).collect();
        // Joined as text, so that the fields of `solve --json` come first and in their order.
        let (solved, graded) = (verdict_json(&grade.verdict), fields.to_string());
        format!("{},{}", &solved[..solved.len() - 1], &graded[1..])
    }
}

pub(super) fn summary(grade: &Grade) -> String {
    match (&grade.verdict, grade.measures) {
        (Verdict::Solved(proof), Some(m)) => {
            let trap = match m.trap_percent().zip(grade.rating()) {
                Some((trap, rating)) => format!("{trap}% of {} routes, rating {rating}", m.routes),
                None if m.routes == MAX_ROUTES => format!("unknown (over {MAX_ROUTES} routes)"),
                None => format!("unknown (out of budget on {} routes)", m.routes),
            };
            let (steps, par, detour, holds) = (proof.steps, proof.par, m.detour, m.holds);
            format!("steps {steps}, par {par}, detour {detour}, holds {holds}, trap {trap}")
        }
        (Verdict::Flawed(flaw), _) => flaw.to_string(),
        _ => unknown(),
    }
}
