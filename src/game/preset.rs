//! How hard the engines look. Each game has a budget for each preset.

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Preset {
    Fast,
    #[default]
    Default,
    Deep,
}
