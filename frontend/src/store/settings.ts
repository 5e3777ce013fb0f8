import { persistedSignal } from "./persisted-signal.ts";

export interface Settings {
  theme: "auto" | "light" | "dark";
  felt: "green" | "blue" | "wine" | "slate";
  back: "red" | "navy" | "plum";
  largeCards: boolean;
  /** A percentage of the usual size. */
  textSize: "100" | "125" | "150" | "200";
  /** "auto" follows the device, here and for `animation`. */
  contrast: "auto" | "normal" | "high";
  animation: "auto" | "slow" | "normal" | "fast" | "off";
  fourColour: boolean;
  leftHanded: boolean;
  showClock: boolean;
  sound: boolean;
  /** What a tap on a card does. In a contest, "best" acts as "ask". */
  tap: "best" | "ask" | "select";
  autoBank: boolean;
  confirmDeal: boolean;
  shortcuts: boolean;
  welcomed: boolean;
  /** The key of the game that the guide leads, or "". */
  guidedGame: string;
  guideStage: "moves" | "parting" | "alone";
}

export const settings = persistedSignal<Settings>("settings", {
  theme: "auto",
  felt: "green",
  back: "red",
  largeCards: false,
  textSize: "100",
  contrast: "auto",
  animation: "auto",
  fourColour: false,
  leftHanded: false,
  showClock: true,
  sound: false,
  tap: "best",
  autoBank: false,
  confirmDeal: false,
  shortcuts: true,
  welcomed: false,
  guidedGame: "",
  guideStage: "moves",
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

export const startGuide = (guidedGame: string): void =>
  changeSettings({ guidedGame, guideStage: "moves", welcomed: true });
