//! Draws the chart in `docs/performance.md`.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const OURS: RGBColor = RGBColor(31, 111, 235);
const OTHERS: RGBColor = RGBColor(150, 157, 165);

/// Draws a bar for each validator, given its name and its time for a board in nanoseconds.
pub fn draw(path: &str, times: &[(String, f64)]) -> Result<(), Box<dyn Error>> {
    let validators = times.iter().filter(|(name, _)| !name.contains("strnlen"));
    let mut bars: Vec<_> =
        validators.map(|(name, time)| (name.replace('`', ""), 1e3 / time)).collect();
    bars.sort_by(|a, b| b.1.total_cmp(&a.1));

    let area = SVGBackend::new(path, (620, 50 + 28 * bars.len() as u32)).into_drawing_area();
    area.fill(&WHITE)?;
    let aligned = |side| TextStyle::from(("sans-serif", 17)).pos(Pos::new(side, VPos::Center));
    area.draw_text("Million full boards a second, on one core", &aligned(HPos::Left), (180, 20))?;
    for ((name, speed), y) in bars.iter().zip((52..).step_by(28)) {
        let end = 181 + (380.0 * speed / bars[0].1) as i32;
        let is_ours = name.starts_with("sudoku") || name.ends_with("kernel");
        let colour = if is_ours { OURS } else { OTHERS };
        area.draw(&Rectangle::new([(180, y - 10), (end, y + 10)], colour.filled()))?;
        area.draw_text(name, &aligned(HPos::Right), (172, y))?;
        area.draw_text(&format!("{speed:.1}"), &aligned(HPos::Left), (end + 6, y))?;
    }
    Ok(area.present()?)
}
