import { beforeEach, expect, test, vi } from "vitest";
import { passSeconds, settle } from "../fakes/browser.ts";
import { openTab } from "../fakes/tab.ts";

const forever = () => new Promise<void>(() => {});

/** One Web Lock. */
beforeEach(() => {
  let released: Promise<unknown> = Promise.resolve();
  const request = (_: string, { signal, steal }: LockOptions, hold: () => Promise<unknown>) => {
    released = (steal ? Promise.resolve() : released).then(() => signal?.aborted || hold());
    return released;
  };
  vi.stubGlobal("navigator", { locks: { request } });
});

test("a tab waits for another's lock, but takes it from one that is stuck", async () => {
  const [first, second, work] = [await openTab(), await openTab(), vi.fn()];
  void first.withLock("sync", forever);
  void second.withLock("sync", work);
  await passSeconds(3);
  expect(work).not.toHaveBeenCalled();
  await passSeconds(2);
  expect(work).toHaveBeenCalledOnce();
});

test.each(["before", "after"])("a page hidden %s it asks holds no lock", async (when) => {
  const [first, second, work] = [await openTab(), await openTab(), vi.fn()];
  if (when === "before") first.fire("pagehide");
  void first.withLock("sync", forever);
  await settle();
  first.fire("pagehide");
  void second.withLock("sync", work);
  await settle();
  expect(work).toHaveBeenCalledOnce();
});

test("work that fails releases its lock", async () => {
  const tab = await openTab();
  await expect(tab.exclusively(() => Promise.reject(new Error("failed")))).rejects.toThrow();
  expect(await tab.exclusively(async () => "next")).toBe("next");
});
