import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Announcer } from "../../src/session/announcer.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("advice comes back after the refusals that covered it, and is not spoken again", () => {
  const announcer = new Announcer();
  announcer.showNotice("Move the five.");
  announcer.refuse("Not there.");
  announcer.refuse("Nor there.");
  expect(announcer.notice.value?.text).toBe("Nor there.");
  vi.runAllTimers();
  expect(announcer.notice.value).toEqual({ text: "Move the five.", isAdvice: true });
  expect(announcer.announcement.value.text).toBe("Nor there.");
});

test("advice that was cleared under a refusal stays away", () => {
  const announcer = new Announcer();
  announcer.showNotice("Move the five.");
  announcer.refuse("Not there.");
  announcer.clearNotice();
  announcer.refuse("Nor there.");
  vi.runAllTimers();
  expect(announcer.notice.value).toBeNull();
});
