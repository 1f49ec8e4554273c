import { create } from 'zustand'
import { useDialogs } from './dialogs'

interface NoticeOptions {
  /** Warnings and errors stay until they are dismissed, or their subject has news. */
  readonly kind?: 'info' | 'success' | 'warning' | 'error'
  /** What it is about, such as a file's path. A subject has one notice: its latest. */
  readonly subject?: string
  /** It is a prompt, which stays until it is taken away. */
  readonly lasts?: boolean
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

export function keepNoticesBehindDialogs(): void {
  useDialogs.subscribe(({ dialogs }, before) => {
    if (dialogs.length > before.dialogs.length)
      useNotices.setState(({ notices }) => ({
        notices: notices.map((notice) => ({ ...notice, earlier: true })),
      }))
  })
}

let nextId = 1

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }))
}

/** Takes away what was said about a subject, once that no longer holds. */
export function clearNotices(subject: string): void {
  const { notices } = useNotices.getState()
  const rest = notices.filter((notice) => notice.subject !== subject)
  if (rest.length < notices.length) useNotices.setState({ notices: rest })
}

/** Takes lines out of a subject's notice, which goes with its last one. */
export function withdrawDetails(subject: string, lines: readonly string[]): void {
  useNotices.setState(({ notices }) => ({
    notices: notices.flatMap((notice) => {
      if (notice.subject !== subject || !notice.details?.length) return notice
      const details = notice.details.filter((line) => !lines.includes(line))
      return details.length > 0 ? { ...notice, details } : []
    }),
  }))
}

/** Shows a message in the corner, in place of any with the same text or subject. Gives a function that takes it away. */
export function notify(message: string, options: NoticeOptions = {}): () => void {
  const id = nextId++
  if (options.subject !== undefined) clearNotices(options.subject)
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((notice) => notice.message !== message), { id, message, ...options }].slice(
      -MOST_SHOWN,
    ),
  }))
  const dismiss = (): void => dismissNotice(id)
  if (!options.lasts && options.kind !== 'warning' && options.kind !== 'error')
    setTimeout(dismiss, options.action ? ACTING_MS : READING_MS)
  return dismiss
}
