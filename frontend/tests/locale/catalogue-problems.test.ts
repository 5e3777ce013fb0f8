import { expect, test } from "vitest";
import { catalogueProblems } from "../../build/catalogue-problems.js";

const message = "<a>{name}</a> made {count, plural, one {# move} other {# moves}}";
const translation = "<a>{name}</a>: {count, plural, one {# Zug} other {# Züge}}";
const problems = (catalogue: object) => catalogueProblems({ id: { message } }, catalogue).join();

test("a complete catalogue has no problems", () => {
  expect(problems({ id: { translation } })).toBe("");
});

test.each([
  [{}, "not translated"],
  [{ id: { translation: "" } }, "not translated"],
  [{ id: { translation, extra: { flags: ["fuzzy"] } } }, "fuzzy"],
  [{ id: { translation }, old: { message: "Gone", translation: "Weg" } }, "no longer used: Gone"],
  [{ id: { translation: translation.replace("name", "Name") } }, "in place of"],
  [{ id: { translation: translation.replace("</a>", "") } }, "in place of"],
  [{ id: { translation: translation.slice(0, -1) } }, "cannot be read"],
])("%j is reported", (catalogue, problem) => {
  expect(problems(catalogue)).toContain(problem);
});
