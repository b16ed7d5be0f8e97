//! The rule sets, as far as they matter to legality and the score.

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

impl Rules {
    pub fn parse(text: &str) -> Option<Rules> {
        let key: String = text
            .chars()
            .filter(|c| c.is_alphanumeric())
            .flat_map(char::to_lowercase)
            .collect();
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| key.starts_with(prefix));
        Some(match key.as_str() {
            "jp" | "jpn" | "territory" => Rules::Japanese,
            "kr" | "ko" => Rules::Korean,
            "cn" | "zh" | "area" => Rules::Chinese,
            "nz" => Rules::NewZealand,
            "tt" => Rules::TrompTaylor,
            _ if starts(&["japan", "日本", "일본"]) => Rules::Japanese,
            _ if starts(&["korea", "한국", "韩国", "韓国"]) => Rules::Korean,
            _ if starts(&["chin", "中国", "中國"]) => Rules::Chinese,
            _ if starts(&["aga", "bga", "french", "american", "british"]) => Rules::Aga,
            _ if starts(&["newzealand"]) => Rules::NewZealand,
            _ if starts(&["goe", "ing", "应氏", "應氏"]) => Rules::Ing,
            _ if starts(&["tromp"]) => Rules::TrompTaylor,
            _ if starts(&[
                "oldchinese",
                "stonescoring",
                "ancientarea",
                "ancientchinese",
            ]) =>
            {
                Rules::StoneScoring
            }
            _ if starts(&["tang", "ancientterritory"]) => Rules::AncientTerritory,
            _ => return None,
        })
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
        [
            "Japanese",
            "Korean",
            "Chinese",
            "AGA",
            "NZ",
            "GOE",
            "Tromp-Taylor",
            "Old Chinese",
            "Tang",
        ][self as usize]
    }

    /// KataGo has no Ing rules; New Zealand's also count area and allow suicide.
    pub fn katago_name(self) -> &'static str {
        if self == Rules::Ing {
            Rules::NewZealand.name()
        } else {
            self.name()
        }
    }

    pub fn counts_territory(self) -> bool {
        matches!(
            self,
            Rules::Japanese | Rules::Korean | Rules::AncientTerritory
        )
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
