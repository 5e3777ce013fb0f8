import { afterEach, expect, test, vi } from "vitest";

const CROWD = 400;
const connections: FakeSocket[] = [];

class FakeSocket extends EventTarget {
  static readonly OPEN = 1;
  readonly madeAt = Date.now();
  readyState = 1;

  constructor() {
    super();
    connections.push(this);
    setTimeout(() => this.dispatchEvent(new Event("open")));
  }

  send() {}
  close() {}
}

vi.mock("../../src/store/page-visibility.ts", async () => ({
  visible: (await import("@preact/signals")).signal(true),
}));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function busiestSecond(moments: number[]): number {
  const within = (start: number) => moments.filter((at) => at >= start && at < start + 1000);
  return Math.max(...moments.map((start) => within(start).length));
}

test("a crowd that is dropped at once comes back spread over seconds", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://irmgard.test" });
  vi.stubGlobal("addEventListener", () => {});
  let drawn = 0;
  vi.spyOn(Math, "random").mockImplementation(() => (++drawn * 0.618034) % 1);
  const { LiveSocket } = await import("../../src/sync/socket.ts");
  const losses: number[] = [];
  const noteLoss = () => losses.push(Date.now());
  const sockets = Array.from({ length: CROWD }, () => new LiveSocket("/ws", () => {}, noteLoss));
  await vi.advanceTimersByTimeAsync(6000);

  for (const connection of connections.splice(0)) {
    connection.dispatchEvent(Object.assign(new Event("close"), { code: 1012 }));
  }
  await vi.advanceTimersByTimeAsync(9000);
  expect([connections.length, losses.length]).toEqual([CROWD, CROWD]);
  expect(busiestSecond(connections.map(({ madeAt }) => madeAt))).toBeLessThan(CROWD / 6);
  expect(busiestSecond(losses)).toBeLessThan(CROWD / 3);
  for (const socket of sockets) socket.close();
});
