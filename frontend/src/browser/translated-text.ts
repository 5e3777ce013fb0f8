// A browser that translates a page swaps its text nodes for others. Preact goes on updating the
// ones that it made, so every changing text would freeze. Whenever Preact changes an element's
// content, this puts Preact's nodes back in that element, and the browser translates them anew.

import { options } from "preact";

/** Preact's private names for a node's children and its DOM node, which its add-ons also use. */
interface Rendered {
  type: unknown;
  __k: (Rendered | null)[] | null;
  __e: Node;
}

export function keepTranslatedTextLive(root: Element): void {
  const lastContent = new WeakMap<Node, unknown[]>();
  const changed = new Set<Node>();
  // A signal that is used as text updates its node without a render.
  const texts = new MutationObserver(checkSoon);
  let due = false;

  function checkSoon(): void {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      check((root as unknown as { __k?: Rendered }).__k);
      changed.clear();
    });
  }

  /** Returns the DOM nodes that this part of the tree gives to its parent element. */
  function check(rendered?: Rendered | null): Node[] {
    if (!rendered) return [];
    const children = (rendered.__k ?? []).flatMap(check);
    if (typeof rendered.type === "function") return children;
    if (rendered.type) checkElement(rendered.__e, children);
    return [rendered.__e];
  }

  function checkElement(element: Node, children: Node[]): void {
    const before = lastContent.get(element);
    const content = children.flatMap((child) => [child, child.nodeValue]);
    const same = before?.length === content.length && before.every((x, i) => x === content[i]);
    // To reorder a sentence, a translator may also swap an inline element for a copy.
    if (same && !children.some((child) => changed.has(child) && !child.isConnected)) return;
    lastContent.set(element, content);
    for (const child of children) {
      if (child instanceof Text) texts.observe(child, { characterData: true });
    }
    if (!before) return;
    changed.add(element);
    restoreChildren(element, children);
  }

  const { diffed } = options;
  options.diffed = (vnode) => {
    diffed?.(vnode);
    checkSoon();
  };
}

/** Nodes that are already in place are left alone, so that they keep the focus. */
function restoreChildren(element: Node, children: Node[]): void {
  const wanted = new Set(children);
  for (const child of [...element.childNodes]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const present = element.childNodes[index] ?? null;
    if (present !== child) element.insertBefore(child, present);
  });
}
