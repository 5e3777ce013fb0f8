import { type FakeServer, shapeOf } from "./server.ts";

/** A game's WebSocket, connected to the fake server. */
export class FakeSocket extends EventTarget {
  static readonly OPEN = 1;
  static server: FakeServer;
  /** Every one that has been made, open or not. */
  static all: FakeSocket[] = [];

  static get open(): FakeSocket[] {
    return FakeSocket.all.filter(({ readyState }) => readyState === FakeSocket.OPEN);
  }

  readonly gameId: string;
  readyState = 0;
  /** The server still gets what is sent, but nothing comes back. */
  isSilent = false;

  constructor(url: string) {
    super();
    this.gameId = url.split("/").at(-1) as string;
    FakeSocket.all.push(this);
    setImmediate(() => {
      if (this.readyState !== 0) return;
      if (FakeSocket.server.isDown) return this.close();
      this.readyState = FakeSocket.OPEN;
      this.dispatchEvent(new Event("open"));
      this.pushGame();
    });
  }

  pushGame(): void {
    const game = FakeSocket.server.games.get(this.gameId);
    if (game) this.#receive({ type: "game", ...shapeOf(game) });
  }

  async send(text: string): Promise<void> {
    const { type, ref, ...body } = JSON.parse(text);
    if (type === "ping") return this.#receive({ type: "pong", ref });
    const response = await FakeSocket.server.respond("SOCKET", `games/${this.gameId}/moves`, body);
    const answer = await response.json();
    const wait = Number(response.headers.get("Retry-After"));
    const fields = response.ok ? { type: "game", ack: true } : { type: "error", retry_after: wait };
    this.#receive({ ...answer, ...fields, ref });
  }

  close(): void {
    this.readyState = 3;
    this.dispatchEvent(Object.assign(new Event("close"), { code: 1006, reason: "" }));
  }

  #receive(message: object): void {
    if (this.isSilent) return;
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }
}
