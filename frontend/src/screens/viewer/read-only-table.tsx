import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import type { Position } from "../../engine/position.ts";
import { PositionTable } from "./position-table.tsx";
import { ViewerHeader } from "./viewer-header.tsx";

interface Props {
  title: ComponentChildren;
  links?: ComponentChildren;
  position: Position;
  spoken?: boolean;
  children?: ComponentChildren;
}

/** The screen of a replay, or of watching. */
export const ReadOnlyTable = ({ title, links, position, spoken = true, children }: Props) => (
  <div class="play viewer">
    <ViewerHeader title={title}>{links}</ViewerHeader>
    <PositionTable label={t`Table`} position={position} spoken={spoken} />
    <footer>{children}</footer>
  </div>
);
