//! The rule sets, as far as they matter to legality and the score.

pub(super) mod board;
pub mod count;
pub mod ladder;
pub mod playout;
pub(super) mod point;
pub(super) mod symmetry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Japanese,
    Korean,
    Chinese,
    Aga,
    NewZealand,
    Ing,
    TrompTaylor,
    /// Old Chinese: stones on the board count, so each group pays for its two eyes.
    StoneScoring,
    /// Tang dynasty: territory, with the same tax on groups.
    AncientTerritory,
}

/// Each rule set, and how its names begin once they are cut down to lower-case letters and digits.
const NAME_STARTS: [(Rules, &[&str]); 9] = [
    (Rules::Japanese, &["japan", "日本", "일본"]),
    (Rules::Korean, &["korea", "한국", "韩国", "韓国"]),
    (Rules::Chinese, &["chin", "中国", "中國"]),
    (Rules::Aga, &["aga", "bga", "french", "american", "british"]),
    (Rules::NewZealand, &["newzealand"]),
    (Rules::Ing, &["goe", "ing", "应氏", "應氏"]),
    (Rules::TrompTaylor, &["tromp"]),
    (
        Rules::StoneScoring,
        &[
            "oldchinese",
            "stonescoring",
            "ancientarea",
            "ancientchinese",
        ],
    ),
    (Rules::AncientTerritory, &["tang", "ancientterritory"]),
];

fn key_of(text: &str) -> String {
    let plain = text.chars().filter(|c| c.is_alphanumeric());
    plain.flat_map(char::to_lowercase).collect()
}

/// KataGo lists each rule, as in "koSIMPLEscoreTERRITORYtaxSEKIsui0", or the same in JSON.
fn nearest_to_katagos(key: &str) -> Option<Rules> {
    let has = |rule| key.contains(rule);
    let counts_territory = has("scoreterritory") || has("scoringterritory");
    let counts_area = has("scorearea") || has("scoringarea");
    Some(match (counts_territory, has("taxall")) {
        (true, true) => Rules::AncientTerritory,
        (true, false) => Rules::Japanese,
        _ if !counts_area => return None,
        (_, true) => Rules::StoneScoring,
        _ if states_suicide(key) && has("kopositional") => Rules::TrompTaylor,
        _ if states_suicide(key) => Rules::NewZealand,
        _ if has("kosituational") => Rules::Aga,
        _ => Rules::Chinese,
    })
}

/// Whether an `RU` in KataGo's form allows suicide, as it can under any way of counting.
pub fn states_suicide(text: &str) -> bool {
    let key = key_of(text);
    key.contains("sui1") || key.contains("suicidetrue")
}

impl Rules {
    pub fn parse(text: &str) -> Option<Rules> {
        let key = key_of(text);
        if let Some(rules) = nearest_to_katagos(&key) {
            return Some(rules);
        }
        for (rules, starts) in NAME_STARTS {
            if starts.iter().any(|start| key.starts_with(start)) {
                return Some(rules);
            }
        }
        match key.as_str() {
            "jp" | "jpn" | "territory" => Some(Rules::Japanese),
            "kr" | "ko" | "kor" => Some(Rules::Korean),
            "cn" | "chn" | "zh" | "area" => Some(Rules::Chinese),
            "nz" => Some(Rules::NewZealand),
            "tt" => Some(Rules::TrompTaylor),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Rules::Japanese => "japanese",
            Rules::Korean => "korean",
            Rules::Chinese => "chinese",
            Rules::Aga => "aga",
            Rules::NewZealand => "new-zealand",
            Rules::Ing => "ing",
            Rules::TrompTaylor => "tromp-taylor",
            Rules::StoneScoring => "stone-scoring",
            Rules::AncientTerritory => "ancient-territory",
        }
    }

    /// The name in an SGF's `RU`.
    pub fn sgf_name(self) -> &'static str {
        match self {
            Rules::Japanese => "Japanese",
            Rules::Korean => "Korean",
            Rules::Chinese => "Chinese",
            Rules::Aga => "AGA",
            Rules::NewZealand => "NZ",
            Rules::Ing => "GOE",
            Rules::TrompTaylor => "Tromp-Taylor",
            Rules::StoneScoring => "Old Chinese",
            Rules::AncientTerritory => "Tang",
        }
    }

    pub fn counts_territory(self) -> bool {
        matches!(
            self,
            Rules::Japanese | Rules::Korean | Rules::AncientTerritory
        )
    }

    /// Whether each group pays for its two eyes.
    pub fn taxes_groups(self) -> bool {
        matches!(self, Rules::StoneScoring | Rules::AncientTerritory)
    }

    pub fn allows_suicide(self) -> bool {
        matches!(self, Rules::NewZealand | Rules::Ing | Rules::TrompTaylor)
    }

    /// What White gets for the area that handicap stones occupy.
    pub fn handicap_compensation(self, stones: u32) -> f64 {
        f64::from(match self {
            _ if stones < 2 => 0,
            Rules::Chinese | Rules::Ing => stones,
            Rules::Aga => stones - 1,
            _ => 0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn katagos_lists_of_rules_are_read() {
        for (text, rules) in [
            ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Rules::Japanese),
            ("koSIMPLEscoreAREAtaxNONEsui0whbN", Rules::Chinese),
            ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1", Rules::Aga),
            ("koPOSITIONALscoreAREAtaxNONEsui1", Rules::TrompTaylor),
            ("koSIMPLEscoreAREAtaxALLsui0", Rules::StoneScoring),
            (r#"{"scoring":"AREA","suicide":true}"#, Rules::NewZealand),
        ] {
            assert_eq!(Rules::parse(text), Some(rules), "{text}");
        }
    }
}
