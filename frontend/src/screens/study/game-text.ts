// A game as text: the deal on the first line, and then its log. It is the same in every language.

import type { Deal } from "../../engine/deal.ts";
import { play } from "../../engine/moves.ts";
import { isWellFormed, parseMove, UNDO } from "../../engine/notation.ts";
import { opening } from "../../engine/position.ts";
import { type Objection, objection } from "../../engine/rules.ts";
import { parseDeal } from "../../engine/seeds.ts";
import { findVariant, IRMGARD, VARIANTS } from "../../engine/variants.ts";

export const MAX_CHARACTERS = 250_000;
/** As many as the server stores for a game. */
export const MAX_ENTRIES = 20_000;
/** The deal is looked for only this near the start. */
const HEAD_CHARACTERS = 2000;
const QUOTED_CHARACTERS = 20;

export interface WrittenGame {
  readonly deal: Deal;
  readonly log: readonly string[];
}

interface BadMove {
  readonly written: string;
  /** The game up to that move. */
  readonly before: WrittenGame;
}

export type TextProblem =
  | { code: "empty" | "too_long" | "no_deal" }
  | ({ code: "not_a_move" | "nothing_to_undo" } & BadMove)
  | ({ code: "illegal_move"; objection: Objection } & BadMove);

export class BadGameText extends Error {
  readonly problem: TextProblem;

  constructor(problem: TextProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

export function formatGame({ deal, log }: WrittenGame): string {
  const rows = log.join(" ").replaceAll("deal ", "deal\n");
  return `${deal.variant.name} #${deal.seed}\n${rows}`.trim();
}

/** The part after # is never sent to the server, and lets the page be reloaded or shared. */
export const studyAddress = ({ deal, log }: WrittenGame): string =>
  `/study#${[deal.variant.id, deal.seed, ...log].join("+")}`;

/** Reads a game as people paste it. It throws BadGameText, or BadSeed. */
export function parseGame(pasted: string): WrittenGame {
  if (pasted.length > MAX_CHARACTERS) throw new BadGameText({ code: "too_long" });
  const text = tidy(fromJson(pasted) ?? pasted);
  if (!text) throw new BadGameText({ code: "empty" });
  const { deal, end } = findDeal(text.slice(0, HEAD_CHARACTERS));
  const log = entriesIn(text.slice(end));
  if (log.length > MAX_ENTRIES) throw new BadGameText({ code: "too_long" });
  checkLog({ deal, log });
  return { deal, log };
}

/** The API and `irmgard solve --json` give games as JSON. */
function fromJson(text: string): string | undefined {
  try {
    const { variant = IRMGARD.id, seed, moves } = JSON.parse(text);
    // A long seed that is written as a number has lost its last digits.
    const isExact = typeof seed === "string" || Number.isSafeInteger(seed);
    return isExact ? `${variant} #${seed}\n${moves.join(" ")}` : undefined;
  } catch {
    return undefined;
  }
}

const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/\\?[*\u2217\u204e\u2731]|%2a/g, "*")
    .replace(/\r\n?/g, "\n")
    .replace(/^[> \t]+/gm, "")
    .replace(/^(?:.{0,2000}?\/study\/?)?#(?=[a-z-]+(?:\+|%2b))/s, "")
    .replace(/\+|%2b/g, " ")
    .trim();

const LABEL = "(?:variante?|game|spiel|seed|deal|verteilung|number|nummer|nr|no)";
const FILLER = `(?:[^\\p{L}\\p{N}]|${LABEL}(?!\\p{L}))*`;
const NAMES = VARIANTS.map(({ id }) => id.replace("-", "[ _-]?")).join("|");
// Groups of digits may be set apart, but a number before a full stop and a move is that move's.
const SEED = "((?:ms ?)?\\d+(?:[,.'_-]\\d+| \\d{3,}(?![.)\\d]))*)(?![\\d\\p{L}])";
const NAMED_DEAL = RegExp(`(${NAMES})(${FILLER})${SEED}`, "u");
const BARE_DEAL = RegExp(`^()(${FILLER})${SEED}`, "u");
const LINK = /\/(?:play|deals)\/[^/\s]+\/\w+[^\s,;"]*/;

function findDeal(head: string): { deal: Deal; end: number } {
  const endOf = (match: RegExpExecArray | null) => (match ? match.index + match[0].length : 0);
  const link = LINK.exec(head);
  // A site's name in a link is not the name of a variant.
  const words = head.replace(/https?:\/\/\S+/g, (address) => " ".repeat(address.length));
  const named = NAMED_DEAL.exec(words) ?? BARE_DEAL.exec(words);
  const numbersMove =
    named && !named[2].includes("#") && /^[.)] ?\S/.test(head.slice(endOf(named)));
  const written = numbersMove ? null : named;
  const end = Math.max(endOf(link), endOf(written));
  if (link) return { deal: parseDeal(link[0].replace(/[^\w]+$/, "")), end };
  if (!written) throw new BadGameText({ code: "no_deal" });
  const letters = written[1].replace(/[ _-]/, "");
  const variant = VARIANTS.find(({ id }) => id.replace("-", "") === letters);
  return { deal: parseDeal(written[3], variant), end };
}

const MOVE_NUMBER = /(?:^|[\s,;])\d+(?:[.):]|(?=\s))/g;
const SEPARATORS = /[\s,;.:!|/"'`“”„‘’«»()[\]{}<>·•–—]+/;

function entriesIn(text: string): string[] {
  const entries: string[] = [];
  for (const paragraph of text.split(/\n[ \t]*\n/)) {
    const words = wordsIn(paragraph);
    // A greeting or a signature after the moves is not part of the game.
    if (entries.length > 0 && isProse(words)) break;
    for (const word of words) entries.push(word);
  }
  const first = entries.findIndex(
    (word) => !/^(?:moves|züge|log)$/.test(word) && !findVariant(word),
  );
  return first < 0 ? [] : entries.slice(first);
}

const wordsIn = (paragraph: string): string[] =>
  paragraph
    .replace(MOVE_NUMBER, " ")
    .split(SEPARATORS)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));

const isProse = (words: string[]): boolean =>
  words.some((word) => word.length > 4) && 2 * words.filter(isWellFormed).length < words.length;

function checkLog({ deal, log }: WrittenGame): void {
  const positions = [opening(deal.variant, deal.seed)];
  for (const [index, entry] of log.entries()) {
    const badMove = (): BadMove => ({
      written: entry.slice(0, QUOTED_CHARACTERS),
      before: { deal, log: log.slice(0, index) },
    });
    if (!isWellFormed(entry)) throw new BadGameText({ code: "not_a_move", ...badMove() });
    if (entry === UNDO) {
      if (positions.length === 1) throw new BadGameText({ code: "nothing_to_undo", ...badMove() });
      positions.pop();
      continue;
    }
    const [position, move] = [positions[positions.length - 1], parseMove(entry)];
    const reason = objection(position, move);
    if (reason) throw new BadGameText({ code: "illegal_move", objection: reason, ...badMove() });
    positions.push(play(position, move));
  }
}
