import { setTitle } from "../browser/page.ts";
import { VARIANTS } from "../engine/variants.ts";
import { VariantDiagram } from "./parts/variant-diagram.tsx";
import { VARIANT_TEXT } from "./variant-text.ts";

export function VariantsScreen() {
  setTitle("Other games");
  const [irmgard, ...siblings] = VARIANTS;
  return (
    <div class="page">
      <h1>Other games</h1>
      <p class="lede">
        Irmgard has four siblings. They share its rules, and differ in the first layout and in what
        a space takes.
      </p>
      <ul class="variants">
        {[...siblings, irmgard].map((variant) => (
          <li key={variant.id} class="panel">
            <VariantDiagram variant={variant} />
            <h2>{variant.name}</h2>
            <p>{VARIANT_TEXT[variant.id].summary}</p>
            <p class="actions">
              <a
                class="button primary"
                href={`/play/${variant.id}`}
                aria-label={`Play ${variant.name}`}
              >
                Play
              </a>
              <a href={`/rules/${variant.id}`} aria-label={`Rules of ${variant.name}`}>
                Rules
              </a>
              <a href={`/stats/${variant.id}`} aria-label={`Statistics for ${variant.name}`}>
                Statistics
              </a>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
