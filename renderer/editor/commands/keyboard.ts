import { isDialogOpen } from '../../widgets/dialogs'
import { leaveField } from '../../widgets/focus'
import type { Editor } from '../Editor'
import { commandForPress, type Focus } from './commandForPress'

const FOCUS_SELECTORS: readonly (readonly [Focus, string])[] = [
  ['overlay', '[role=menu], [data-radix-select-viewport]'],
  ['field', '[data-field=settled]'],
  ['text', 'input:not([type=color]), textarea, [contenteditable], [role=combobox]'],
  [
    'list',
    '[role=tree], [role=listbox], [role=grid], [role=slider], [role=separator], [role=tab], [role=radio], [role=menubar]',
  ],
  ['button', 'button, a, summary, input'],
]

const PASTING = /^Mod\+(Shift\+)?V$/

/** Says whether it used the key. */
type KeyTaker = (event: KeyboardEvent) => boolean

let taker: KeyTaker | null = null

/** Sends key presses and releases to `take` before any command or button, until the result is called. */
export function takeKeyboard(take: KeyTaker): () => void {
  taker = take
  return () => {
    if (taker === take) taker = null
  }
}

export function focusOf(target: EventTarget | null): Focus {
  return isDialogOpen() ? 'overlay' : controlOf(target)
}

/** What kind of control has the keyboard, in a dialog or not. */
export function controlOf(target: EventTarget | null): Focus {
  if (!(target instanceof Element)) return 'editor'
  return FOCUS_SELECTORS.find(([, selector]) => target.closest(selector))?.[0] ?? 'editor'
}

function offerToTaker(event: KeyboardEvent): void {
  const focus = focusOf(event.target)
  const isBusy = focus === 'field' || focus === 'text' || focus === 'overlay'
  // A release always gets through, or a key held as a dialog opens would stay down.
  if ((isBusy && event.type === 'keydown') || !taker?.(event) || isBusy) return
  event.preventDefault()
  event.stopPropagation()
}

function runShortcut(editor: Editor, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return
  const focus = focusOf(event.target)
  const command = commandForPress(editor, event, focus)
  if (!command) return
  // Even a disabled command's chord is ours: the browser would bookmark the page, or leave it.
  if (editor.commands.isEnabled(command) || event.ctrlKey || event.metaKey || event.altKey)
    event.preventDefault()
  if (event.repeat && (command.checked || command.menu === 'File')) return
  void editor.commands.run(command.id)
}

/** A clicked button would otherwise keep Space and Enter, which pan and paint. */
function releaseClickedButton({ detail }: MouseEvent): void {
  const focused = document.activeElement
  if (
    detail > 0 &&
    focused instanceof HTMLButtonElement &&
    !focused.closest('[role=dialog], [aria-expanded=true]')
  )
    focused.blur()
}

/** A field commits as it is left. That must come before the press closes it or selects something else. */
function leaveFieldFirst({ target }: PointerEvent): void {
  if (target !== document.activeElement) leaveField()
}

/** Has the paste keys wait for the system's clipboard, which the browser gives just after their press. */
export function delayPasteKeys(editor: Editor, take: (text: string) => Promise<void> | undefined): void {
  let waiting: KeyboardEvent | undefined

  function release(taking?: Promise<void>): void {
    const press = waiting
    waiting = undefined
    if (!press) return
    if (taking) void taking.then(() => runShortcut(editor, press))
    else runShortcut(editor, press)
  }

  document.addEventListener('keydown', (event) => {
    const command = commandForPress(editor, event, focusOf(event.target))
    if (!command?.shortcuts?.some((shortcut) => PASTING.test(shortcut))) return
    event.stopPropagation()
    waiting = event
    // Not every browser takes every paste key for one.
    setTimeout(release)
  })
  document.addEventListener('paste', ({ clipboardData }) => {
    if (waiting) release(take(clipboardData?.getData('text/plain') ?? ''))
  })
  document.addEventListener('keyup', () => release())
}

export function startKeyboard(editor: Editor): void {
  window.addEventListener('pointerdown', leaveFieldFirst, { capture: true })
  window.addEventListener('keydown', offerToTaker, { capture: true })
  window.addEventListener('keyup', offerToTaker, { capture: true })
  window.addEventListener('keydown', (event) => runShortcut(editor, event))
  window.addEventListener('click', releaseClickedButton)
}

/** For when the pointer returns to the level: a list or slider that was only clicked gives Space back. */
export function releaseClickedWidget(): void {
  const focused = document.activeElement as HTMLElement | null
  if (focusOf(focused) === 'list' && !focused?.closest(':focus-visible, [role=dialog], [role=menubar]'))
    focused?.blur()
}
