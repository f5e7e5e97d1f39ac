// The teacher's routes for the weeks.

declare namespace Routes {
    // `POST week` takes `{ tasks }`, a list of IDs, and gives `Done`.
}
