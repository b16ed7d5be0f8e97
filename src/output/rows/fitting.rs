//! `gsa calibrate`: how the new model does on the players that it was not fitted on.

use crate::output::table::{figure, table};
use crate::rating::fit::TestReport;

pub fn test_table(reports: &[TestReport], has_ranks: bool) -> String {
    let decimals = if has_ranks { 2 } else { 0 };
    let mut rows = Vec::new();
    for report in reports {
        for figures in &report.figures {
            rows.push(vec![
                report.source.as_deref().unwrap_or("moves alone").into(),
                figures.cases.clone(),
                figures.count.to_string(),
                figure(Some(figures.error), decimals),
                figure(Some(figures.bias), decimals),
                format!("{:.0}%", 100.0 * figures.coverage),
            ]);
        }
    }
    let header = [
        "Evidence",
        "Players kept out of fitting",
        "Count",
        "Mean error",
        "Bias",
        "80% coverage",
    ];
    table(&header, 2, rows)
}
