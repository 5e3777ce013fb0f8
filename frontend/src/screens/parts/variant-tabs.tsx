import { t } from "@lingui/core/macro";
import { VARIANTS, type Variant } from "../../engine/variants.ts";

export const VariantTabs = ({ section, current }: { section: string; current: Variant }) => (
  <nav class="tabs" aria-label={t({ message: "Games", context: "variants" })}>
    {VARIANTS.map(({ id, name }) => (
      <a key={id} href={`/${section}/${id}`} aria-current={id === current.id && "page"}>
        {name}
      </a>
    ))}
  </nav>
);
