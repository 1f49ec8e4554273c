import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import { flushSync } from 'react-dom'

type Field = HTMLInputElement | HTMLTextAreaElement

interface TypedText {
  /** What the field shows. */
  readonly text: string
  /** For `data-field`. A field that is `typing` keeps Escape and Undo to itself. */
  readonly state: 'typing' | 'settled'
  readonly type: (text: string) => void
  readonly commit: () => void
  readonly discard: () => void
  /** Enter commits and Escape discards. */
  readonly finish: (event: KeyboardEvent<Field>) => void
}

/** Holds a field's text until it is committed, to whatever the field stood for when the typing began. */
export function useTypedText(value: string, onCommit: (text: string) => void): TypedText {
  const [typed, setTyped] = useState<string | null>(null)
  const pending = useRef<{ text: string; send: (text: string) => void } | null>(null)
  const [{ commit, discard }] = useState(() => ({
    discard: (): void => {
      pending.current = null
      setTyped(null)
    },
    commit: (): void => {
      const { current } = pending
      pending.current = null
      setTyped(null)
      current?.send(current.text)
    },
  }))
  // A field that is taken off the page gets no blur.
  useEffect(() => commit, [commit])

  function type(text: string): void {
    const send = (final: string): void => {
      if (final !== value) onCommit(final)
    }
    pending.current = { send, ...pending.current, text }
    setTyped(text)
  }

  function finish({ key, currentTarget }: KeyboardEvent<Field>): void {
    // At once, so that a form submitted by the same Enter sees the new value.
    flushSync(key === 'Enter' ? commit : discard)
    // Hands the keys back to the editor.
    if (!currentTarget.closest('[role=dialog]')) currentTarget.blur()
  }

  const text = typed ?? value
  return { text, state: text === value ? 'settled' : 'typing', type, commit, discard, finish }
}
