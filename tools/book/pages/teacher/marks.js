// A week's marks.

export {};
