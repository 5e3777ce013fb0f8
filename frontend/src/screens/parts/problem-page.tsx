import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";

export const ProblemPage = (props: { message: string; children?: ComponentChildren }) => (
  <div class="page narrow">
    <h1>{t`This page cannot be shown`}</h1>
    <p class="lede">{props.message}</p>
    <p class="actions">
      <a class="button primary" href="/">
        {t`Back to the table`}
      </a>
      {props.children}
    </p>
  </div>
);
