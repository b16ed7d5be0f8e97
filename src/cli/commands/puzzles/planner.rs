//! Working out what each student is to be set, from their games and their earlier homework.

use tracing::warn;

use super::destination::Destination;
use crate::coach::Class;
use crate::coach::homework::{Assignment, History, Pupil, SetPuzzle, Syllabus};
use crate::input::people::People;
use crate::record::Kind;
use crate::run::homework::Order;
use crate::run::{gradebook, kinds};

pub struct Planner<'a> {
    pub destination: &'a Destination<'a>,
    pub earlier: &'a [Assignment],
    pub themes: &'a [String],
    pub count: usize,
}

impl Planner<'_> {
    /// One for each student and kind of game.
    pub fn orders(&self, class: &Class, people: &People) -> Vec<Order> {
        let mut orders = self.for_class(class);
        // A student who has no new game of a kind still gets its misses back.
        let pupils = Vec::from_iter(orders.iter().map(|order| order.pupil.clone()));
        for pupil in pupils.into_iter().chain(self.known_pupils(people)) {
            for game in kinds::KINDS {
                let returning = self.due(&pupil, game);
                let is_set = |order: &Order| order.game == game && order.pupil.is(&pupil);
                if !returning.is_empty() && !orders.iter().any(is_set) {
                    orders.push(self.order(
                        pupil.clone(),
                        game,
                        Syllabus {
                            returning,
                            ..Syllabus::default()
                        },
                    ));
                }
            }
        }
        orders
    }

    fn for_class(&self, class: &Class) -> Vec<Order> {
        let mut orders = Vec::new();
        for (student, plan) in class.students().zip(class.plans(None)) {
            if !self.destination.holds(plan.game) {
                warn!(
                    "left out {}: this file cannot hold {}, and a .html page can",
                    plan.player, plan.game
                );
                continue;
            }
            let pupil = Pupil::of(&plan, &student.games);
            let history = History::of(&pupil, self.earlier);
            let mut syllabus = Syllabus::new(&student.games, &plan, self.themes, &history);
            syllabus.returning = self.due(&pupil, plan.game);
            orders.push(self.order(pupil, plan.game, syllabus));
        }
        orders
    }

    /// Those of the `people` who have had homework, as they were last known.
    fn known_pupils(&self, people: &People) -> Vec<Pupil> {
        let known = |keys: Vec<String>| {
            let mut pupils = self.earlier.iter().rev().map(|own| &own.pupil);
            pupils
                .find(|pupil| keys.iter().any(|key| pupil.accounts.contains(key)))
                .cloned()
        };
        people
            .wanted()
            .filter_map(|(_, person)| known(person.keys()))
            .collect()
    }

    fn due(&self, pupil: &Pupil, game: Kind) -> Vec<SetPuzzle> {
        let mut due =
            History::of(pupil, self.earlier).due(gradebook::now().date_naive(), self.themes);
        due.retain(|set| set.game == game && self.destination.holds(game));
        due
    }

    fn order(&self, pupil: Pupil, game: Kind, syllabus: Syllabus) -> Order {
        Order {
            pupil,
            game,
            syllabus,
            count: self.count,
        }
    }
}

/// A student of both games gets one set, and one without puzzles gets none.
pub fn by_pupil(orders: Vec<Order>, puzzles: Vec<Vec<SetPuzzle>>) -> Vec<(Pupil, Vec<SetPuzzle>)> {
    let mut class: Vec<(Pupil, Vec<SetPuzzle>)> = Vec::new();
    for (Order { pupil, .. }, own) in orders
        .into_iter()
        .zip(puzzles)
        .filter(|(_, own)| !own.is_empty())
    {
        match class
            .iter_mut()
            .find(|(known, _)| known.name == pupil.name && known.is(&pupil))
        {
            Some((known, all)) => {
                known.aliases.extend(pupil.aliases);
                known.accounts.extend(pupil.accounts);
                all.extend(own);
            }
            None => class.push((pupil, own)),
        }
    }
    class
}
