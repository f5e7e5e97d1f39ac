const MILLISECONDS_IN_A_DAY = 24 * 60 * 60 * 1000;

/** The date as a program has it: the days since 1 January 1970, in UTC. */
export function currentDay() {
    return Math.floor(Date.now() / MILLISECONDS_IN_A_DAY);
}

export function timeUntilMidnight() {
    return MILLISECONDS_IN_A_DAY - (Date.now() % MILLISECONDS_IN_A_DAY);
}

/** The time spent playing: none passes before the game is first touched, or while it is out of sight. */
export class Clock {
    hasStarted = false;
    isInView = true;
    /** @type {number | null} */
    runningSince = null;

    get isRunning() {
        return this.runningSince !== null;
    }

    start() {
        this.hasStarted = true;
    }

    /** The whole milliseconds since the last call. It has to be called as the game leaves sight. */
    lap() {
        const now = Math.floor(performance.now());
        const time = now - (this.runningSince ?? now);
        this.runningSince = this.hasStarted && this.isInView && !document.hidden ? now : null;
        return time;
    }
}
