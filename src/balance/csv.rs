//! Results as CSV.

pub(super) fn text(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in rows {
        csv.write_record(row).expect("memory takes any row");
    }
    String::from_utf8_lossy(&csv.into_inner().expect("memory takes any row")).into_owned()
}

/// Empty for a figure that had nothing to be measured on, and for an interval's open end.
pub(super) fn figure(value: Option<f64>) -> String {
    value.filter(|value| value.is_finite()).map(|value| format!("{value:.6}")).unwrap_or_default()
}
