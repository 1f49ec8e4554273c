/** For a closing menu: if its command has put the focus in a field or dialog, it stays there. */
export function keepMovedFocus(event: Event): void {
  if (document.activeElement !== document.body) event.preventDefault()
}
