import { expect, test } from "vitest";
import { keyOf } from "../../src/screens/play/key-names.ts";

test.each([
  ["QWERTY with Caps Lock", "Z", "KeyZ", "z"],
  ["QWERTZ", "z", "KeyY", "z"],
  ["QWERTZ", "y", "KeyZ", "y"],
  ["AZERTY", "z", "KeyW", "z"],
  ["AZERTY", "é", "Digit2", "2"],
  ["Dvorak", ";", "KeyZ", ";"],
  ["Programmer Dvorak", "7", "Digit2", "7"],
  ["BÉPO", "à", "KeyZ", "à"],
  ["Russian", "я", "KeyZ", "z"],
  ["Russian", "?", "Digit7", "?"],
  ["Greek", "η", "KeyH", "h"],
  ["Hebrew", "'", "KeyW", "w"],
  ["Arabic", "لا", "KeyB", "b"],
  ["Arabic", "؟", "Slash", "?"],
  ["Hindi", "्", "KeyD", "d"],
  ["a Korean input method", "Process", "KeyU", "u"],
  ["the number pad", "4", "Numpad4", "4"],
  ["the number pad", "ArrowLeft", "Numpad4", "arrowleft"],
])("on %s, %s at %s is the key %s", (_layout, key, code, name) => {
  expect(keyOf({ key, code })).toBe(name);
});
