// Where the focus goes when a dialog closes. What opened the dialog may have gone, as a menu's item has.

/** What has had the focus since the last click on the page itself, oldest first. */
let trail: HTMLElement[] = [];

export function followFocus(): void {
  document.addEventListener('focusin', ({ target }) => {
    trail = [...trail.filter((element) => element.isConnected && element !== target), target as HTMLElement];
  });
  const forget = ({ target }: PointerEvent): void => {
    const clicked = target as Element;
    if (clicked.closest('.backdrop, .notices, [role=menu]')) return;
    // A menu's button opens it without taking the focus.
    const control = clicked.closest<HTMLElement>('button, input, select, [tabindex]');
    trail = control ? [control] : [];
  };
  document.addEventListener('pointerdown', forget, { capture: true });
}

/** Gives the focus to the last thing that had it and can still take it, unless something else has taken it. */
export function returnFocus(): void {
  for (const element of trail.toReversed()) {
    if (document.activeElement !== document.body) return;
    element.focus({ preventScroll: true });
  }
}
