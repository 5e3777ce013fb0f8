import { expect, test } from "vitest";
import { RANK_PATHS, SUIT_PATHS, transformPath } from "../../src/table/glyphs.ts";

test("a path is scaled and moved along each command's own axes", () => {
  expect(transformPath("M1 2H3V4C1-2 3 4 5 6Z", 10, 100, 2)).toBe(
    "M12 104H16V108C12 96 16 108 20 112Z",
  );
});

test("an arc turned upside down keeps its flags and a positive radius", () => {
  expect(transformPath("M0 0A5 5 0 1 1 3 4", 10, 100, -2)).toBe("M10 100A10 10 0 1 1 4 92");
});

test("every glyph has only absolute commands, since no others can be placed", () => {
  for (const path of Object.values({ ...RANK_PATHS, ...SUIT_PATHS })) {
    expect(path).not.toMatch(/[a-z]/);
  }
});
