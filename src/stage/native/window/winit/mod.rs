//! The window from winit, with softbuffer to show pixels in it.
//!
//! winit queues every event, so no click is too short, and it counts in the screen's own pixels,
//! so nothing is blurred.

mod keyboard;

use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{MouseButton, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Window, WindowId};

use super::input::Input;
use super::worker::{Frame, Output, Report, Worker};
use super::{cannot_draw, cannot_open, fit};
use crate::raster::{Point, Size, point};
use crate::stage::Error;

pub(super) fn run(
    title: &str,
    size: Size,
    start: impl FnOnce(Report) -> Result<Worker, Error>,
) -> Result<(), Error> {
    let event_loop = EventLoop::with_user_event().build().map_err(cannot_open)?;
    let proxy = event_loop.create_proxy();
    let mut host = Host {
        title,
        size,
        worker: start(Box::new(move |output| drop(proxy.send_event(output))))?,
        surface: None,
        frame: Frame::default(),
        pointer: None,
        modifiers: ModifiersState::empty(),
        outcome: Ok(()),
    };
    event_loop.run_app(&mut host).map_err(cannot_draw)?;
    host.outcome.and(host.worker.finish())
}

struct Host<'a> {
    title: &'a str,
    size: Size,
    worker: Worker,
    /// The window's pixels, and through them the window, once winit has let us open it.
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    frame: Frame,
    pointer: Option<Point>,
    modifiers: ModifiersState,
    outcome: Result<(), Error>,
}

impl ApplicationHandler<Output> for Host<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_error(event_loop, opened);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, output: Output) {
        let Output::Frame(frame) = output else { return event_loop.exit() };
        self.frame = frame;
        if let Some(surface) = &self.surface {
            surface.window().request_redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                let shown = self.show().map_err(cannot_draw);
                self.stop_on_error(event_loop, shown);
            }
            _ => self.input_from(event).into_iter().for_each(|input| self.worker.send(input)),
        }
    }
}

impl Host<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        // Wayland has no primary monitor.
        let monitor = event_loop.primary_monitor().or(event_loop.available_monitors().next());
        let screen = monitor.map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
        let screen = screen.map(|screen| Size::new(screen.width, screen.height));
        let size: LogicalSize<u32> = fit(self.size, screen).into();

        let attributes = Window::default_attributes().with_title(self.title).with_inner_size(size);
        let window = Rc::new(event_loop.create_window(attributes).map_err(cannot_open)?);
        self.worker.send(resize(window.inner_size()));
        let context = Context::new(Rc::clone(&window)).map_err(cannot_open)?;
        self.surface = Some(Surface::new(&context, window).map_err(cannot_open)?);
        Ok(())
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Error>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }

    fn input_from(&mut self, event: WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                if state.is_pressed() {
                    self.pointer.map(Input::Click)
                } else {
                    Some(Input::MouseUp)
                }
            }
            WindowEvent::Touch(touch) => match touch.phase {
                TouchPhase::Started => Some(Input::Click(pixel(touch.location))),
                TouchPhase::Moved => None,
                TouchPhase::Ended | TouchPhase::Cancelled => Some(Input::MouseUp),
            },
            WindowEvent::Focused(false) => Some(Input::FocusLost),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(pixel(position));
                Some(Input::Hover(self.pointer))
            }
            WindowEvent::CursorLeft { .. } => Some(Input::Hover(None)),
            WindowEvent::Resized(size) => Some(resize(size)),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            // A synthetic press is of a key that was down already when the window took the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                keyboard::read(&event, self.modifiers)
            }
            _ => None,
        }
    }

    /// Shows the last frame. While the window is being resized, that may be of another size.
    fn show(&mut self) -> Result<(), SoftBufferError> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        let sides = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height));
        let (Some((width, height)), Some(&background)) = (sides, self.frame.pixels.first()) else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let mut buffer = surface.buffer_mut()?;
        buffer.fill(background);
        let rows = buffer.chunks_mut(size.width as usize);
        for (row, drawn) in rows.zip(self.frame.pixels.chunks(self.frame.width)) {
            let length = row.len().min(drawn.len());
            row[..length].copy_from_slice(&drawn[..length]);
        }
        buffer.present()
    }
}

fn pixel(position: PhysicalPosition<f64>) -> Point {
    point(position.x as f32, position.y as f32)
}

fn resize(size: PhysicalSize<u32>) -> Input {
    Input::Resize(size.width as usize, size.height as usize)
}
