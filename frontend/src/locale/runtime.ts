// Stands for @lingui/core in the built app, at a sixth of its size. It has only what the app
// uses, and a test holds it to the library's output for every message.

type Values = Record<string, unknown>;
/** Text, a value's name, or a choice among messages by that value. */
type Token = string | [name: string, kind?: string, cases?: Record<string, Message>];
type Message = string | Token[];

const messages: Record<string, Message> = {};
let plurals: Intl.PluralRules;
let numbers: Intl.NumberFormat;

/** `count` is what # stands for, inside a plural. */
function format(message: Message, values: Values, count?: number): string {
  if (typeof message === "string") return message;
  let text = "";
  for (const token of message) {
    if (typeof token === "string") {
      text += token === "#" && count !== undefined ? numbers.format(count) : token;
      continue;
    }
    const [name, kind, cases] = token;
    const value = values[name] as number;
    if (!cases) text += value ?? "";
    else if (kind === "select") text += format(cases[value] ?? cases.other, values, count);
    else text += format(cases[value] ?? cases[plurals.select(value)] ?? cases.other, values, value);
  }
  return text;
}

export const i18n = {
  locale: "",
  locales: "" as string | string[],
  activate(locale: string, locales: string | string[]): void {
    Object.assign(i18n, { locale, locales });
    plurals = new Intl.PluralRules(locales);
    numbers = new Intl.NumberFormat(locales);
  },
  load(_locale: string, more: Record<string, Message>): void {
    Object.assign(messages, more);
  },
  _: (id: string, values: Values = {}): string => format(messages[id] ?? "", values),
};
