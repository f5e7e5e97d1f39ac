/// Includes each step, and exports its `main` as `main_iter3` or the like, for a page to call.
macro_rules! entrances {
    ($($step:ident)*) => {$(
        #[cfg(target_arch = "wasm32")]
        include!(concat!(env!("OUT_DIR"), "/", stringify!($step), ".rs"));

        #[cfg(target_arch = "wasm32")]
        #[allow(unsafe_code, reason = "exporting a function by name takes an unsafe attribute")]
        #[unsafe(export_name = concat!("main_", stringify!($step)))]
        extern "C" fn $step() {
            $step::main();
        }
    )*};
}
