//! The crate that carries a learner's printing to the page. It is not a module of this package.
//!
//! On `wasm32-unknown-unknown`, the standard library throws away whatever is printed. So these
//! macros stand in for Rust's. They call the page at once, so that an endless loop is heard too.

use std::alloc::{GlobalAlloc, Layout, System};

#[link(wasm_import_module = "workbench")]
unsafe extern "C" {
    safe fn print(text: *const u8, length: usize);
    safe fn panic(text: *const u8, length: usize);
}

/// The page calls this before `main`, which may panic before it reaches the stage.
#[unsafe(no_mangle)]
extern "C" fn workbench_start() {
    std::panic::set_hook(Box::new(|report| {
        let text = report.to_string();
        panic(text.as_ptr(), text.len());
    }));
}

/// Running out of memory and `process::exit` end in the same trap. This tells the page which it was.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: each method passes its arguments to `System`, and gives back its answer.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        report_if_null(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        report_if_null(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        report_if_null(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

fn report_if_null(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        let text = "out of memory";
        panic(text.as_ptr(), text.len());
    }
    block
}

pub fn print_in_the_page(text: std::fmt::Arguments) {
    let text = text.to_string();
    print(text.as_ptr(), text.len());
}

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::print_in_the_page(format_args!($($text)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print!("{}\n", format_args!($($text)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::print!($($text)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::println!($($text)*) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[{}:{}:{}]", file!(), line!(), column!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                let (file, line, column) = (file!(), line!(), column!());
                $crate::println!("[{file}:{line}:{column}] {} = {:#?}", stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
