/** Opens and closes the header's menu. `popover` would do it, but Safari 16 lacks that. */
export function setUpHeaderMenu(): void {
  const button = document.querySelector<HTMLElement>('[aria-controls="more"]');
  if (!button) return;
  const isOpen = () => button.getAttribute("aria-expanded") === "true";
  const setOpen = (open: boolean) => button.setAttribute("aria-expanded", String(open));
  // While the menu is open the button's ::before covers the page, so a tap outside lands here.
  button.addEventListener("click", () => setOpen(!isOpen()));
  addEventListener("pagehide", () => setOpen(false));
  addEventListener("focusin", ({ target }) => {
    if (!(target as Element).closest?.('#more, [aria-controls="more"]')) setOpen(false);
  });
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !isOpen()) return;
      event.stopPropagation();
      setOpen(false);
      button.focus();
    },
    { capture: true },
  );
}
