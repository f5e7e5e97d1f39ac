// The book's two growing programs, and their chapters, which have names such as `step3` and `pixel3`.

/** Each program is known by the file that it starts in. */
export const [GAME, PIXELS] = ["src/main.rs", "pixels/src/lib.rs"];

/** In the book's order. */
export const CHAPTERS = [...[..."123456789"].map((n) => `step${n}`), ...[..."1234567"].map((n) => `pixel${n}`)];

/** @param {string} address */
export const chapterAt = (address) => /\/((?:step|pixel)\d)\w*\.html$/.exec(address)?.[1] ?? null;

/** @param {string} name A chapter's or a checkpoint's. */
export const programOf = (name) => (name.startsWith("pixel") ? PIXELS : GAME);

/** @param {string} checkpoint Such as `6c` or `pixel2`. It lies in this chapter, or ends it. */
export const chapterOf = (checkpoint) => `${programOf(checkpoint) === PIXELS ? "pixel" : "step"}${/\d/.exec(checkpoint)}`;

/** @param {string} chapter */
export const stepOf = (chapter) => Number(chapter.at(-1));

/** @param {string} chapter */
export const inWords = (chapter) => `step ${stepOf(chapter)}${programOf(chapter) === PIXELS ? " of part two" : ""}`;

/** @param {string | null} chapter */
export const headingOf = (chapter) => (chapter ? inWords(chapter).replace("s", "S") : "More exercises");

/**
 * A number that grows along the book. What belongs to no chapter comes last.
 * @param {string | null | undefined} chapter
 */
export const placeOf = (chapter) => (chapter ? CHAPTERS.indexOf(chapter) : CHAPTERS.length);

/** @param {string} file */
export const isALibrary = (file) => file.endsWith("/src/lib.rs");

/** The chapter that this page is, if any. */
export const pageChapter = chapterAt(location.pathname);

/** The program that this page is about, if any. */
export const pageProgram = pageChapter ? programOf(pageChapter) : /\/part-two\.html$/.test(location.pathname) ? PIXELS : null;
