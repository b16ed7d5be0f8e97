//! Figures by which results are compared.

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    assert!(!values.is_empty(), "there is nothing to average");
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn correlation(pairs: &[(f64, f64)]) -> f64 {
    let centre_x = mean(pairs.iter().map(|(x, _)| *x));
    let centre_y = mean(pairs.iter().map(|(_, y)| *y));
    let covariance = mean(pairs.iter().map(|(x, y)| (x - centre_x) * (y - centre_y)));
    let variance_x = mean(pairs.iter().map(|(x, _)| (x - centre_x).powi(2)));
    let variance_y = mean(pairs.iter().map(|(_, y)| (y - centre_y).powi(2)));
    covariance / (variance_x * variance_y).sqrt()
}
