import { expect, test, vi } from "vitest";
import { isId, newId } from "../../src/store/ids.ts";

test("a page served over plain HTTP makes ids too", () => {
  vi.stubGlobal("crypto", { getRandomValues: crypto.getRandomValues.bind(crypto) });
  const ids = new Set(Array.from({ length: 100 }, newId));
  vi.unstubAllGlobals();
  expect([...ids].filter(isId)).toHaveLength(100);
  expect(isId("a damaged id")).toBe(false);
});
