//! Prints chess games of aimless players, which anchor the bottom of a scale.
//!
//! Half of their opponents are Maia at 1500, so that a fit does not learn to blame both sides.

use fastrand::Rng;
use gsa::chess::engine::maia::Maia;
use shakmaty::san::SanPlus;
use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position};

const GAMES: usize = 480;
const MOST_PLIES: usize = 160;
const MAIA_RATING: u16 = 1500;
/// In seconds, for each side.
const CLOCKS: [u32; 4] = [60, 180, 600, 1800];

#[derive(Clone, Copy)]
enum Player {
    Random,
    /// Captures when it can, as many children do.
    Greedy,
    Maia,
}

impl Player {
    fn rating(self) -> u16 {
        match self {
            Player::Random => 1,
            Player::Greedy => 150,
            Player::Maia => MAIA_RATING,
        }
    }

    fn choose(self, history: &[VariantPosition], maia: &Maia, rng: &mut Rng) -> Option<Move> {
        let position = history.last().filter(|position| !position.is_game_over())?;
        match self {
            Player::Random => rng.choice(position.legal_moves()),
            Player::Greedy => rng
                .choice(position.capture_moves())
                .or_else(|| rng.choice(position.legal_moves())),
            Player::Maia => {
                let mut left = rng.f32();
                let choices = maia.opinions(MAIA_RATING, &[history]).pop()?.choices;
                let drawn = choices.iter().find(|choice| {
                    left -= choice.log_chance.exp();
                    left <= 0.0
                });
                Some(drawn.or(choices.first())?.action)
            }
        }
    }
}

fn print_game(number: usize, maia: &Maia, rng: &mut Rng) {
    let mut aimless = || [Player::Random, Player::Random, Player::Greedy][rng.usize(..3)];
    let mut players = [aimless(), aimless()];
    if number.is_multiple_of(2) {
        players[rng.usize(..2)] = Player::Maia;
    }
    for (side, player) in ["White", "Black"].into_iter().zip(players) {
        println!(
            "[{side} \"{side} {number}\"]\n[{side}Elo \"{}\"]",
            player.rating()
        );
    }
    let clock = CLOCKS[rng.usize(..CLOCKS.len())];
    println!("[TimeControl \"{clock}+0\"]\n");
    let has_clocks = rng.bool();
    let mut left = [clock; 2];
    let mut history = vec![VariantPosition::default()];
    for ply in 0..rng.usize(MOST_PLIES / 5..=MOST_PLIES) {
        let Some(action) = players[ply % 2].choose(&history, maia, rng) else {
            break;
        };
        let mut position = history[ply].clone();
        print!(
            "{} ",
            SanPlus::from_move_and_play_unchecked(&mut position, action)
        );
        history.push(position);
        let seconds = &mut left[ply % 2];
        *seconds -= rng.u32(..=*seconds / 25);
        if has_clocks {
            print!("{{ [%clk 0:{:02}:{:02}] }} ", *seconds / 60, *seconds % 60);
        }
    }
    println!("*\n");
}

fn main() -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let Some(maia) = runtime.block_on(Maia::open_or_warn(false)) else {
        anyhow::bail!("GSA_MAIA_DIR should name the folder of Maia's networks");
    };
    let mut rng = Rng::with_seed(0);
    for number in 0..GAMES {
        print_game(number, &maia, &mut rng);
    }
    Ok(())
}
