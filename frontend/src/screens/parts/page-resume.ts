import { onVisible, visible } from "../../store/page-visibility.ts";

const CHECK_MS = 1000;
const JUMP_MS = 4000;

/** Calls back when the page may have missed something: it was hidden, asleep or offline. */
export function onPageResume(woke: () => void): () => void {
  const stopListening = onVisible(woke);
  addEventListener("online", woke);
  // A laptop that sleeps with the page in view sends no event. Only its clock jumps.
  let checkedAt = Date.now();
  const timer = setInterval(() => {
    if (visible.peek() && Math.abs(Date.now() - checkedAt) > JUMP_MS) woke();
    checkedAt = Date.now();
  }, CHECK_MS);
  return () => {
    stopListening();
    removeEventListener("online", woke);
    clearInterval(timer);
  };
}
