/** Of the names of unsent puzzles in local storage. The first load needs only this much of them. */
export const PRACTICE_PREFIX = "irmgard.practice.";
