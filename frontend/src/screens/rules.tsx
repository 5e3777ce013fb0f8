import { setTitle } from "../browser/page.ts";
import { IRMGARD, stockSize, type Variant } from "../engine/variants.ts";
import { skippedColumns } from "../session/table-text.ts";
import { type Settings, settings } from "../store/settings.ts";
import { VariantDiagram } from "./parts/variant-diagram.tsx";
import { VariantTabs } from "./parts/variant-tabs.tsx";
import { VARIANT_TEXT } from "./variant-text.ts";

export function RulesScreen({ variant }: { variant: Variant }) {
  const { layout, advice } = VARIANT_TEXT[variant.id];
  setTitle(`How to play ${variant.name}`);
  return (
    <article class="page prose">
      <VariantTabs section="rules" current={variant} />
      <h1>How to play {variant.name}</h1>
      <p class="lede">
        Two decks are shuffled together. You win by banking all 104 cards on the eight foundations,
        two for each suit, from ace up to king.
      </p>
      <VariantDiagram variant={variant} />
      <h2>Rules</h2>
      <ul>
        <li>
          {layout}
          {!variant.passesFaceUp && " A face-down card turns up as soon as it is uncovered."}
        </li>
        <li>
          Build <b>down in alternating colours</b>: a red 6 goes on a black 7. Nothing goes on an
          ace.
        </li>
        <li>
          Cards that already lie in that order at the end of a column are a <b>run</b>. Any card of
          a run can be moved, and takes the cards on it along.
        </li>
        <li>
          An empty column is a <b>space</b>. It takes{" "}
          {variant.spacesTakeKingsOnly ? "only a king, or a run headed by one" : "any card or run"}.
        </li>
        <li>
          The <b>stock</b> holds {stockSize(variant)} cards. Whenever you like, deal a row: one card
          onto every column, spaces too. {lastRow(variant)} There is no second pass.
        </li>
        <li>
          <b>Bank</b> the last card of a column when a foundation is ready for it. It cannot be
          played back, though undo takes back anything until you win.
        </li>
      </ul>
      <h2>Strategy</h2>
      <dl class="advice">
        {advice.map(([heading, text]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <Family variant={variant} />
      <Controls />
      <p>
        <a class="button primary" href={`/play/${variant.id}`}>
          Play {variant.name}
        </a>
      </p>
      <p class="credits">
        Court figures by Adrian Kennard (CC0). Headings in Fraunces, by Undercase Type (SIL Open
        Font Licence). A seed deals the same cards as that game number in PySolFC.
      </p>
    </article>
  );
}

function lastRow(variant: Variant): string {
  const skipped = skippedColumns(variant).map((column) => String(column + 1));
  if (skipped.length === 0) return "";
  const columns = `column${skipped.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(skipped)}`;
  return `The last row has ${variant.lastRow.length} cards and skips ${columns}.`;
}

const Family = ({ variant }: { variant: Variant }) => (
  <>
    <h2>The Gypsy family</h2>
    <p>
      These games take Klondike’s alternating colours and Spider’s way of dealing a row across the
      table. Gypsy is the plain form: eight level columns, and spaces that take anything.{" "}
      {variant === IRMGARD
        ? "Irmgard adds a ninth column and heaps the hidden cards in the middle, so spaces come sooner. In return it keeps them for kings, which makes each one a home to plan for and not a place to sort cards."
        : `Its siblings, ${variant.name === "Gypsy" ? "Irmgard" : variant.name} among them, change only the first layout and what a space takes.`}{" "}
      <a href="/games">See all five.</a>
    </p>
  </>
);

const TAPS: Record<Settings["tap"], string> = {
  best: "Drag cards, or tap them to make their best move. To choose the place yourself, press and hold them, and then tap a lit place.",
  ask: "Drag cards, or tap them to move them. If they could go to several places, those light up, and you tap one.",
  select: "Drag cards, or tap them to pick them up and then tap a lit place.",
};

const Controls = () => (
  <>
    <h2>At the table</h2>
    <ul>
      <li>{TAPS[settings.value.tap]}</li>
      <li>With a mouse, a right click banks a card.</li>
      <li>
        A column that is too long for the screen folds, and a strip such as “+5” stands for five of
        its cards. Tap that strip to see them all.
      </li>
      <li>The hint sees only what you see. Press it again for the next best move.</li>
      <li>
        To see how to play by keyboard, open Menu and then Keyboard
        {settings.value.shortcuts && (
          <>
            , or press <kbd>?</kbd> at the table
          </>
        )}
        .
      </li>
    </ul>
  </>
);
