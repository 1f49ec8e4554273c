import { create } from 'zustand'
import { useDialogs } from './dialogs'

interface NoticeOptions {
  /** Warnings and errors stay until they are dismissed. */
  readonly kind?: 'info' | 'success' | 'warning' | 'error'
  readonly details?: readonly string[]
  readonly action?: { readonly label: string; readonly run: () => void | Promise<void> }
}

export interface Notice extends NoticeOptions {
  readonly id: number
  readonly message: string
  /** It was there before a dialog opened, and so lies behind it. */
  readonly earlier?: true
}

const MOST_SHOWN = 4
const READING_MS = 4000
const ACTING_MS = 12_000

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }))

useDialogs.subscribe(({ dialogs }, before) => {
  if (dialogs.length > before.dialogs.length)
    useNotices.setState(({ notices }) => ({
      notices: notices.map((notice) => ({ ...notice, earlier: true })),
    }))
})

let nextId = 1

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }))
}

/** Shows a message in the corner, in place of any with the same text. Gives a function that takes it away. */
export function notify(message: string, options: NoticeOptions = {}): () => void {
  const id = nextId++
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((notice) => notice.message !== message), { id, message, ...options }].slice(
      -MOST_SHOWN,
    ),
  }))
  const dismiss = (): void => dismissNotice(id)
  if (options.kind !== 'warning' && options.kind !== 'error')
    setTimeout(dismiss, options.action ? ACTING_MS : READING_MS)
  return dismiss
}
