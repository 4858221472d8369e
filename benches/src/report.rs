//! Collects the figures as Markdown tables.

#[derive(Default)]
pub struct Report {
    pub text: String,
}

impl Report {
    pub fn table(&mut self, title: &str, unit: &str, reference: &str) {
        self.text +=
            &format!("\n| {title} | {unit} | against {reference} |\n| --- | --: | --: |\n");
    }

    pub fn row(&mut self, name: &str, time: f64, reference: f64) {
        self.text += &format!("| {name} | {time:.1} | {:.2}x |\n", time / reference);
    }
}
