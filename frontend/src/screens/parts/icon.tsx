const PATHS = {
  back: "m14.5 6-6 6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  first: "M7 6v12M17 6l-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  hint: "M9.5 21h5M9 17.5c0-3.5-3.5-4.5-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8.5Z",
  magnify: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM15.5 15.5 21 21M10.5 7.5v6M7.5 10.5h6",
  last: "M17 6v12M7 6l6 6-6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  new: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM12 9v6M9 12h6",
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13l10.5-6.5Z",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  saved: "m5 12.5 4.5 4.5L19 7.5",
  waiting: "M7 18.5a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-.5 8ZM4 4l16 17",
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
