//! A kind of error, in a coach's words.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// Scripts match on these names: add to them, never rename one.
    pub tag: &'static str,
    pub title: &'static str,
    /// What follows "You".
    pub deed: &'static str,
}

impl Habit {
    pub const fn new(tag: &'static str, title: &'static str, deed: &'static str) -> Habit {
        Habit { tag, title, deed }
    }
}
