/** The time that a card takes to move, at normal speed. table.css has the same figure. */
export const FLIGHT_MS = 220;

/** How long animations take, as a multiple of their normal time. Zero means that they are off. */
export const pace = (): number => Number(document.documentElement.style.getPropertyValue("--pace"));
