//! Judging a review's moves again by the evaluations that it holds.

use super::{Analysis, Classification, Judgement, Line, Measures, MoveRange, MoveReport};

impl<G: Measures> Analysis<G> {
    /// Narrows it to `range` if there is one, gives each scored move the verdict of `judge`, and
    /// chooses the lessons anew. The sides' figures are left to the game.
    pub fn judge_again(
        &mut self,
        range: Option<MoveRange>,
        classification: Classification,
        judge: impl Fn(&MoveReport<G>) -> Option<Judgement>,
    ) {
        let is_same = range.is_none_or(|range| Some(range) == self.scope.moves);
        if is_same && classification == self.classification {
            return;
        }
        self.scope.moves = range.or(self.scope.moves);
        self.classification = classification;
        for report in &mut self.moves {
            if !self.scope.evaluates(report.number) {
                report.forget_review();
            } else if report.loss.is_some() {
                report.change_verdict(judge(report));
            }
            report.repeats = None;
        }
        let reach = Vec::from_iter(self.moves.iter().map(|report| report.found_by));
        self.choose_lessons(&reach);
    }
}

impl<G: Measures> MoveReport<G> {
    fn forget_review(&mut self) {
        *self = MoveReport {
            details: std::mem::take(&mut self.details),
            ..MoveReport::unscored(self.number, self.side, self.played.clone(), self.phase)
        };
    }

    /// A new error has no reason, since that takes a search, but it does have its better move.
    fn change_verdict(&mut self, judgement: Option<Judgement>) {
        let was_error = self.is_error();
        self.judgement = judgement;
        if self.is_error() == was_error {
            return;
        }
        self.facts.clear();
        self.tags.clear();
        self.saved_reasons.clear();
        self.refutation = None;
        self.found_by = None;
        let better = self
            .best
            .clone()
            .filter(|best| self.is_error() && *best != self.played);
        let line = better.zip(self.eval_before).map(|(best, eval)| Line {
            moves: vec![best],
            eval,
        });
        self.lines = Vec::from_iter(line);
    }
}
