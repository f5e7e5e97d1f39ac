//! Bar charts.

use set_by_step::raster::{Canvas, Ink, Rect, Size, Text, point};
use set_by_step::stage::Theme;

use super::Figure;

const THEME: Theme = Theme::FELT;
const SIZE: Size = Size::new(720.0, 380.0);
const PLOT: Rect = Rect::new(24.0, 108.0, 672.0, 204.0);
const INKS: [Ink; 3] = [THEME.accent, Ink::rgb(0x7CC4F0), THEME.text];

/// Groups of bars side by side, each bar with its value written above it.
pub struct BarChart {
    pub title: &'static str,
    /// What the groups are, written beneath them.
    pub axis: &'static str,
    pub groups: Vec<String>,
    /// Up to three series, each a name and a value for every group.
    pub series: Vec<(&'static str, Vec<f64>)>,
    /// How to write a value.
    pub label: fn(f64) -> String,
}

impl BarChart {
    /// `name.png`. The chart is worked out only when the figure is wanted.
    pub fn figure(name: &str, chart: impl Fn() -> BarChart + 'static) -> Figure {
        Figure::diagram(name, SIZE, move |canvas| chart().draw(canvas))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let text = Text::new(16.0, THEME.text);
        canvas.text(self.title, point(PLOT.x, 30.0), Text::new(20.0, THEME.text).bold());
        let under = point(PLOT.centre().x, PLOT.bottom() + 46.0);
        canvas.text(self.axis, under, Text::new(16.0, THEME.quiet_text).centred());

        let pitch = PLOT.width / self.groups.len() as f32;
        let middle = |group: usize| PLOT.x + (group as f32 + 0.5) * pitch;
        for (group, name) in self.groups.iter().enumerate() {
            canvas.text(name, point(middle(group), PLOT.bottom() + 18.0), text.centred());
        }

        let highest = self.series.iter().flat_map(|(_, values)| values).fold(0.0, |a, &b| b.max(a));
        let width = (0.85 * pitch / self.series.len() as f32).min(90.0);
        let mut legend = point(PLOT.x, 62.0);
        for (n, (name, values)) in self.series.iter().enumerate() {
            canvas.fill(&Rect::new(legend.x, legend.y - 7.0, 14.0, 14.0).rounded(3.0), INKS[n]);
            canvas.text(name, legend + point(22.0, 0.0), text);
            legend.x += text.width(name) + 50.0;

            for (group, &value) in values.iter().enumerate() {
                let x = middle(group) + (n as f32 - self.series.len() as f32 / 2.0) * width;
                let height = PLOT.height * (value / highest) as f32;
                let bar = Rect::new(x + 2.0, PLOT.bottom() - height, width - 4.0, height);
                canvas.fill(&bar, INKS[n]);
                let style = Text::new(14.0, THEME.text).centred();
                canvas.text(&(self.label)(value), point(bar.centre().x, bar.y - 11.0), style);
            }
        }
        canvas.fill(&Rect::new(PLOT.x, PLOT.bottom(), PLOT.width, 1.0), THEME.quiet_text);
    }
}
