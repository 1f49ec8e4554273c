import { session } from '../bridge/bridge'
import { delayPasteKeys } from '../editor/commands/keyboard'
import type { Editor } from '../editor/Editor'
import { SystemClipboard } from './SystemClipboard'

export function startSystemClipboard(editor: Editor): void {
  const clipboard = new SystemClipboard(editor, (text) => navigator.clipboard.writeText(text))
  // A browser would ask for leave to read, but hands the text to the paste keys unasked.
  if (session().shell === 'browser') return delayPasteKeys(editor, (text) => clipboard.take(text))
  // The window may have lost the focus again, and then reads at its next turn.
  const read = (): void =>
    void navigator.clipboard.readText().then(
      (text) => clipboard.take(text),
      () => {},
    )
  window.addEventListener('focus', read)
  read()
}
