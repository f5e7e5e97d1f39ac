// Whose page this is, by its address. Outside a room it names nobody.

const [whose = "", ...ids] = /^(?:\/teacher\/(\w+))?(?:\/students\/(\w+))?/.exec(location.pathname) ?? [];

/** Their IDs. A teacher who looks in on a student is at an address that has both. */
export const [teacher, student] = /** @type {(string | undefined)[]} */ (ids);

/** Where the pages of whoever is signed in begin. */
export const home = teacher ? `/teacher/${teacher}/` : `${whose}/`;

/** Where this page's routes begin. */
export const routes = `${whose}/api/`;
