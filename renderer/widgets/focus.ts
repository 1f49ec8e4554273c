import { useState } from 'react'
import { isDialogOpen } from './dialogs'

/** Has the field in use commit its text. Call it before anything changes what that field stands for. */
export function leaveField(): void {
  // State is also tested where there is no page.
  globalThis.document?.querySelector<HTMLElement>('input:focus, textarea:focus')?.blur()
}

/** Radix hears Escape first, and would close what is around a field that only means to drop its text. */
export function keepOpenWhileTyping(event: KeyboardEvent): void {
  if ((event.target as Element).matches('[data-field=typing]')) event.preventDefault()
}

/** Whether an element was only passed through: a clicked button, a menu, or nothing at all. */
function isIdleFocus(element: Element | null): boolean {
  if (!element) return true
  return (
    !element.closest('[role=dialog]') &&
    element.matches('body, button:not(:focus-visible), [role=menu], [role^=menuitem], [role=application]')
  )
}

/** Gives the keys to the active pane, unless they are in use elsewhere. */
export function restFocus(): void {
  if (isDialogOpen() || !isIdleFocus(document.activeElement)) return
  // The ring is for those who have begun to use the keys.
  const focusVisible = navigator.userActivation.hasBeenActive ? undefined : false
  document.querySelector<HTMLElement>('[data-resting-focus]')?.focus({ preventScroll: true, focusVisible })
}

/** For a closing menu: if its command has put the focus in a field or dialog, it stays there. */
export function keepMovedFocus(event: Event): void {
  if (document.activeElement !== document.body) event.preventDefault()
}

/** For a dialog or menu as it closes: the focus goes back where it was, unless a command has moved it. */
export function useFocusReturn(): (event: Event) => void {
  const [opener] = useState(() =>
    isIdleFocus(document.activeElement) ? null : (document.activeElement as HTMLElement),
  )
  return (event) => {
    event.preventDefault()
    if (document.activeElement === document.body) opener?.focus()
    if (document.activeElement === document.body) restFocus()
  }
}
