import { t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";

const MOVE_MS = 700;
const SPEEDS = [1, 2, 4, 8];

export interface Cursor {
  at: number;
  length: number;
  playing: boolean;
  goTo(at: number): void;
  setPlaying(playing: boolean): void;
}

/** The current index in a list of moves, and whether playback is running. */
export function useCursor(length: number): Cursor {
  const [wanted, setWanted] = useState(0);
  const [playing, setPlaying] = useState(false);
  const at = Math.min(wanted, length);
  const goTo = (place: number) => setWanted(Math.max(0, place));
  return { at, length, playing: playing && at < length, goTo, setPlaying };
}

interface Props {
  cursor: Cursor;
  /** A CSS background for the slider. */
  track?: string;
  /** Added to what the slider reads out. */
  describe?: string;
  /** The move number to show for an index. They differ when undone moves are skipped. */
  numberAt?: (place: number) => number;
}

export function PlaybackControls({ numberAt = (place) => place, ...props }: Props) {
  const { at, length, playing, goTo, setPlaying } = props.cursor;
  const [speed, setSpeed] = useState(1);
  const jump = (place: number) => {
    setPlaying(false);
    goTo(Math.min(place, length));
  };
  const playOrPause = () => {
    if (at === length) goTo(0);
    setPlaying(!playing);
  };
  useEffect(() => {
    const timer = playing ? setTimeout(() => goTo(at + 1), MOVE_MS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [playing, at, speed]);
  useKeys({ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: length }, jump);

  const button = (label: string, icon: Parameters<typeof Icon>[0]["name"], run: () => void) => (
    <button type="button" aria-label={label} title={label} onClick={run}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="transport">
      <input
        type="range"
        aria-label={t`Move`}
        aria-valuetext={[
          t`Move ${{ number: numberAt(at) }} of ${{ count: numberAt(length) }}`,
          props.describe,
        ]
          .filter(Boolean)
          .join(", ")}
        max={length}
        value={at}
        style={{ "--track": props.track }}
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <span id="place">
        {numberAt(at)} / {numberAt(length)}
      </span>
      <div>
        {button(t`To the start`, "first", () => jump(0))}
        {button(t({ message: "Back", context: "one move, in a replay" }), "back", () =>
          jump(at - 1),
        )}
        {button(
          playing ? t`Pause` : t({ message: "Play", context: "a replay" }),
          playing ? "pause" : "play",
          playOrPause,
        )}
        {button(t`Forward`, "forward", () => jump(at + 1))}
        {button(t`To the end`, "last", () => jump(length))}
      </div>
      <button
        type="button"
        aria-label={t`Speed ${speed}×`}
        onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
      >
        {speed}×
      </button>
    </div>
  );
}

function useKeys(places: Record<string, number>, jump: (place: number) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      // The slider handles these keys itself, and Alt with an arrow is the browser's Back or
      // Forward.
      if (event.target instanceof HTMLInputElement || event.altKey || event.metaKey) return;
      if (document.querySelector("dialog[open]")) return;
      if (event.key in places) jump(places[event.key]);
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  });
}
