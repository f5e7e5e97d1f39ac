// ANCHOR: state
//! Paddle: keep the ball in the air.

#[cfg(test)]
mod tests;

use std::time::Duration;

use set_by_step::raster::{Canvas, Point, Rect, Size, Text, point};
use set_by_step::stage::{self, Error, Event, Key, Program, Setup, Theme};

const THEME: Theme = Theme::FELT;
const COURT: Rect = Rect::new(0.0, 0.0, 360.0, 400.0);
const PADDLE: Size = Size::new(80.0, 12.0);
const PADDLE_Y: f32 = 370.0;
const RADIUS: f32 = 12.0;
/// The middle of the ball is here when it touches the paddle.
const LOWEST: f32 = PADDLE_Y - PADDLE.height / 2.0 - RADIUS;

struct Game {
    ball: Point,
    /// In units a second, while the ball is in play.
    velocity: Option<Point>,
    paddle_x: f32,
    holds_left: bool,
    holds_right: bool,
    is_dragging: bool,
    score: u32,
    ball_picture: Canvas,
    backdrop: Canvas,
}

impl Game {
    fn serve(&mut self) {
        if self.velocity.is_none() {
            (self.ball, self.score) = (COURT.centre(), 0);
            self.velocity = Some(point(90.0, -240.0));
        }
    }

    fn put_paddle(&mut self, x: f32) {
        self.paddle_x = x.clamp(PADDLE.width / 2.0, COURT.width - PADDLE.width / 2.0);
    }

    fn advance(&mut self, seconds: f32) {
        let direction = f32::from(self.holds_right) - f32::from(self.holds_left);
        self.put_paddle(self.paddle_x + direction * 375.0 * seconds);

        let Some(mut velocity) = self.velocity else { return };
        let was_above = self.ball.y <= LOWEST;
        self.ball = self.ball + velocity * seconds;
        if self.ball.x < RADIUS {
            velocity.x = velocity.x.abs();
        } else if self.ball.x > COURT.width - RADIUS {
            velocity.x = -velocity.x.abs();
        }
        let off_centre = self.ball.x - self.paddle_x;
        if self.ball.y < RADIUS {
            velocity.y = velocity.y.abs();
        } else if was_above
            && self.ball.y > LOWEST
            && off_centre.abs() < PADDLE.width / 2.0 + RADIUS
        {
            velocity = point(5.0 * off_centre, -1.05 * velocity.y);
            (self.ball.y, self.score) = (LOWEST, self.score + 1);
        }
        self.velocity = (self.ball.y < COURT.height + RADIUS).then_some(velocity);
    }

    fn message(&self) -> &'static str {
        if self.velocity.is_some() { "" } else { "Press Space or click to serve." }
    }
}
// ANCHOR_END: state

// ANCHOR: program
impl Program for Game {
    const TITLE: &str = "Paddle";
    const SIZE: Size = Size::new(COURT.width, COURT.height);
    const KEYS: &[(&str, &str)] = &[("Left, Right", "Move the paddle"), ("Space", "Serve")];

    fn start(_: &Setup) -> Result<Game, Error> {
        let ball_picture = Canvas::from_png(include_bytes!("ball.png"));
        Ok(Game {
            ball: COURT.centre(),
            velocity: None,
            paddle_x: COURT.centre().x,
            holds_left: false,
            holds_right: false,
            is_dragging: false,
            score: 0,
            ball_picture: ball_picture.ok_or(Error::failed("ball.png is not a PNG file."))?,
            backdrop: Canvas::from_pixels(1, &[0x193439, 0x1F4046, 0x244B52]),
        })
    }

    fn update(&mut self, event: Event) {
        match event {
            Event::Key(Key::Space) => self.serve(),
            Event::Key(Key::Left) => self.holds_left = true,
            Event::KeyUp(Key::Left) => self.holds_left = false,
            Event::Key(Key::Right) => self.holds_right = true,
            Event::KeyUp(Key::Right) => self.holds_right = false,
            Event::Click(at) => {
                self.is_dragging = true;
                self.put_paddle(at.x);
                self.serve();
            }
            Event::Hover(at) if self.is_dragging && COURT.contains(at) => self.put_paddle(at.x),
            Event::MouseUp(_) => self.is_dragging = false,
            // After a pause, the ball goes on from where it was.
            Event::Tick(time) => self.advance(time.as_secs_f32().min(0.05)),
            _ => {}
        }
    }

    fn next_change(&self) -> Option<Duration> {
        let is_moving = self.velocity.is_some() || self.holds_left || self.holds_right;
        is_moving.then_some(Duration::ZERO)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.picture(&self.backdrop, COURT);
        canvas.text(
            &self.score.to_string(),
            point(180.0, 66.0),
            Text::new(48.0, THEME.text).centred(),
        );
        canvas.text(self.message(), point(180.0, 300.0), Text::new(18.0, THEME.text).centred());
        canvas.fill(&Rect::around(point(self.paddle_x, PADDLE_Y), PADDLE).rounded(6.0), THEME.text);
        let ball = Rect::around(self.ball, Size::new(2.0 * RADIUS, 2.0 * RADIUS));
        canvas.picture(&self.ball_picture, ball);
    }

    fn describe(&self) -> String {
        format!(
            "score: {}\npaddle: {:.0}\nmessage: {}\n",
            self.score,
            self.paddle_x,
            self.message()
        )
    }
}

fn main() {
    stage::play::<Game>();
}
// ANCHOR_END: program
