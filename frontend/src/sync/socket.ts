import ReconnectingWebSocket from "partysocket/ws";
import { visible } from "../store/page-visibility.ts";

const HEARTBEAT_MS = 20_000;
const ANSWER_MS = 6_000;
/** A restart drops every socket at once, so each comes back at its own moment within this. */
const SPREAD_MS = 8000;
const ACCESS_ENDED = 4403;

export interface Message {
  type: string;
  ref?: number;
  seq?: number;
  retry_after?: number;
}

/**
 * A socket that reconnects, notices when it has silently died, and pairs replies with requests.
 * It is closed while the page is hidden. The server sends its current state on each connection.
 */
export class LiveSocket {
  readonly #socket: ReconnectingWebSocket;
  readonly #waiting = new Map<number, (answer: Message | null) => void>();
  readonly #closing = new AbortController();
  readonly #heartbeat = setInterval(() => this.ask({ type: "ping" }), HEARTBEAT_MS);
  readonly #stopWatchingPage: () => void;
  #lastRef = 0;

  constructor(
    path: string,
    onMessage: (message: Message) => void,
    onLost?: () => void,
    spreadMs = SPREAD_MS,
  ) {
    const waitMs = Math.random() * spreadMs;
    const url = location.origin.replace("http", "ws") + path;
    this.#socket = new ReconnectingWebSocket(url, [], {
      minReconnectionDelay: 500 + waitMs,
      reconnectionDelayGrowFactor: 2,
      maxReconnectionDelay: 12_000 + waitMs,
      maxEnqueuedMessages: 0,
      startClosed: true,
    });
    this.#socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.ref) this.#waiting.get(message.ref)?.(message);
      onMessage(message);
    };
    const { signal } = this.#closing;
    const reportLoss = () => !signal.aborted && visible.peek() && onLost?.();
    this.#socket.onclose = ({ code }) => {
      this.#stopWaiting();
      // Its listeners ask the server what they have missed, which has to be spread out too.
      if (visible.peek()) setTimeout(reportLoss, code === ACCESS_ENDED ? 0 : waitMs / 2);
    };
    const followPage = () => (visible.peek() ? this.#socket.reconnect() : this.#socket.close());
    this.#stopWatchingPage = visible.subscribe(followPage);
    addEventListener("online", followPage, { signal });
  }

  /** The answer, or null if the socket is down or went quiet. */
  ask(message: { type: string }): Promise<Message | null> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(null);
    const ref = ++this.#lastRef;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        settle(null);
        this.#socket.reconnect();
      }, ANSWER_MS);
      const settle = (answer: Message | null) => {
        clearTimeout(timer);
        this.#waiting.delete(ref);
        resolve(answer);
      };
      this.#waiting.set(ref, settle);
      this.#socket.send(JSON.stringify({ ...message, ref }));
    });
  }

  close(): void {
    this.#closing.abort();
    this.#stopWatchingPage();
    clearInterval(this.#heartbeat);
    this.#stopWaiting();
    this.#socket.close();
  }

  #stopWaiting(): void {
    for (const settle of this.#waiting.values()) settle(null);
  }
}
