import { type Connection, gameIdIn, type SocketMessage } from "../server/server.ts";
import type { Page } from "./page.ts";

const BROKEN = 1006;
const SERVER_ERROR = 1011;

/** Messages keep their order, so losing one loses the connection, with or without a sign. */
export function webSocketOf(page: Page) {
  const { device } = page;
  const { network } = device;
  return class extends EventTarget {
    static readonly OPEN = 1;
    readyState = 0;
    readonly #path: string;
    readonly #connection: Connection;
    readonly #arrivals = { server: 0, page: 0 };
    #isCut = false;

    constructor(url: string) {
      super();
      this.#path = new URL(url).pathname;
      this.#connection = {
        gameId: gameIdIn(this.#path) ?? "",
        cookies: { ...device.cookies },
        send: (message) => this.#toPage(() => this.#hear(JSON.stringify(message))),
        close: (code) => this.#toPage(() => this.#closed(code)),
      };
      if (page.state === "closed") return;
      device.note("request", `socket ${this.#path}`);
      network.sockets.add(this.#break);
      page.closing.addEventListener("abort", this.#break);
      if (!network.online) this.#break();
      this.#toServer(() => {
        if (network.refusalOf(this.#path) || !network.server.connect(this.#connection)) {
          this.#connection.close(BROKEN);
        }
      });
    }

    send(text: string): void {
      const message: SocketMessage = JSON.parse(text);
      device.note(message.type === "ping" ? "ping" : "request", `socket ${text}`);
      const loss = network.losses.shift();
      this.#toServer(() => {
        if (loss) loss.silent ? this.#cut() : this.#break();
        if (loss?.of === "request") return;
        const refusal = network.refusalOf(this.#path);
        if (!refusal) return network.server.receive(this.#connection, message);
        if (refusal.status === 500) return this.#connection.close(SERVER_ERROR);
        const { body, retryAfter: retry_after } = refusal;
        this.#connection.send({
          type: "error",
          ...(body as object),
          retry_after,
          ref: message.ref,
        });
      });
    }

    close(): void {
      this.readyState = 2;
      this.#toServer(() => this.#connection.close(1000));
    }

    #hear(data: string): void {
      // The server's greeting always comes with the opening.
      if (this.readyState === 0) {
        this.readyState = 1;
        this.dispatchEvent(new Event("open"));
      }
      device.note("answer", `socket ${data.replace(/,"board".*\]/, "")}`);
      if (this.readyState === 1) this.dispatchEvent(Object.assign(new Event("message"), { data }));
    }

    #closed(code: number): void {
      if (this.readyState === 3) return;
      this.readyState = 3;
      this.#cut();
      this.dispatchEvent(Object.assign(new Event("close"), { code }));
    }

    #cut(): void {
      this.#isCut = true;
      network.sockets.delete(this.#break);
      // Whatever has reached the server by now is still answered.
      queueMicrotask(() => network.server.disconnect(this.#connection));
    }

    readonly #break = (): void => {
      this.#cut();
      page.soon(() => this.#closed(BROKEN));
    };

    #toServer(arrive: () => void): void {
      this.#carry("server", arrive);
    }

    #toPage(arrive: () => void): void {
      this.#carry("page", () => page.soon(arrive));
    }

    #carry(to: "server" | "page", arrive: () => void): void {
      this.#arrivals[to] = Math.max(this.#arrivals[to], Date.now() + network.delayMs);
      setTimeout(() => this.#isCut || arrive(), this.#arrivals[to] - Date.now());
    }
  };
}
