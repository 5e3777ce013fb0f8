import "../../style/viewer.css";
import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";

export const ViewerHeader = (props: { title: ComponentChildren; children: ComponentChildren }) => (
  <header>
    <h1>{props.title}</h1>
    <p>{props.children}</p>
    <p class="site-links">
      <a href="/">Irmgard</a>
      <a href="/privacy">{t`Privacy`}</a>
    </p>
  </header>
);
