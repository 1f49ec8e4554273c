import type { Editor } from '../editor/Editor'
import { objectClipboardState } from '../objects/objectClipboard'
import { clipboardState } from '../selection/clipboard'
import { notify } from '../widgets/notify'
import { copyToText, textToCopy, timeOfCopy, type Copy } from './copyText'

/** Keeps the editor's own clipboard and the system's in step: the later copy is the one that is pasted. */
export class SystemClipboard {
  #copiedAt = 0
  #taking: Promise<void> | undefined
  readonly #editor: Editor
  readonly #write: (text: string) => Promise<void>

  constructor(editor: Editor, write: (text: string) => Promise<void>) {
    this.#editor = editor
    this.#write = write
    // What came from another window belongs to no document here, and isn't sent back.
    editor.watch(clipboardState, ({ copied }, before) => {
      if (copied?.documentId && copied !== before.copied) void this.#give({ cells: copied })
    })
    editor.watch(objectClipboardState, ({ copied }, before) => {
      if (copied?.documentId && copied !== before.copied) void this.#give({ objects: copied })
    })
  }

  /** Offers what the system's clipboard holds. Gives a promise only if a paste has to wait for it. */
  take(text: string): Promise<void> | undefined {
    const copiedAt = timeOfCopy(text)
    if (copiedAt > this.#copiedAt) {
      this.#copiedAt = copiedAt
      const taking = this.#read(text, copiedAt).finally(() => {
        if (this.#taking === taking) this.#taking = undefined
      })
      this.#taking = taking
    }
    return this.#taking
  }

  async #give(copy: Copy): Promise<void> {
    const copiedAt = (this.#copiedAt = Math.max(Date.now(), this.#copiedAt + 1))
    try {
      const text = await copyToText(copy, copiedAt)
      if (copiedAt === this.#copiedAt) await this.#write(text)
    } catch (error) {
      notify('The copy can be pasted only in this window', { details: [(error as Error).message] })
    }
  }

  async #read(text: string, copiedAt: number): Promise<void> {
    const copy = await textToCopy(text).catch(() => {
      notify('What was copied in another window can’t be pasted', {
        kind: 'error',
        details: ['It is damaged, or comes from a newer Belfry.'],
      })
    })
    if (copiedAt !== this.#copiedAt) return
    this.#editor.set(clipboardState, { copied: copy && 'cells' in copy ? copy.cells : null })
    this.#editor.set(objectClipboardState, { copied: copy && 'objects' in copy ? copy.objects : null })
  }
}
