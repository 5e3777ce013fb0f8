import ReconnectingWebSocket from "partysocket/ws";

const HEARTBEAT_MS = 20_000;
const ANSWER_MS = 6_000;

export interface Message {
  type: string;
  ref?: number;
  seq?: number;
}

/** A socket that reconnects, notices when it has silently died, and pairs answers with questions. */
export class LiveSocket {
  readonly #socket: ReconnectingWebSocket;
  readonly #waiting = new Map<number, (answer: Message | null) => void>();
  readonly #closing = new AbortController();
  readonly #heartbeat = setInterval(() => this.#check(), HEARTBEAT_MS);
  #lastRef = 0;

  constructor(path: string, hear: (message: Message) => void, onLost?: () => void) {
    const url = location.origin.replace("http", "ws") + path;
    this.#socket = new ReconnectingWebSocket(url, [], {
      minReconnectionDelay: 500 + Math.random() * 1000,
      maxReconnectionDelay: 15_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.ref) this.#waiting.get(message.ref)?.(message);
      hear(message);
    };
    this.#socket.onclose = () => {
      for (const settle of this.#waiting.values()) settle(null);
      if (!this.#closing.signal.aborted) onLost?.();
    };
    const { signal } = this.#closing;
    addEventListener("online", () => this.#socket.reconnect(), { signal });
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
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
    clearInterval(this.#heartbeat);
    for (const settle of this.#waiting.values()) settle(null);
    this.#socket.close();
  }

  #check(): void {
    if (!document.hidden) void this.ask({ type: "ping" });
  }
}
