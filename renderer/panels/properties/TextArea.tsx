import { useState, type KeyboardEvent, type ReactNode, type Ref } from 'react'
import { flushSync } from 'react-dom'
import styles from './properties.module.css'

interface TextAreaProps {
  readonly label: string
  readonly value: string
  /** Called on Enter or blur, if the text changed. Shift+Enter starts a new line; Escape puts the text back. */
  readonly onCommit: (text: string) => void
  readonly placeholder?: string
  readonly ref?: Ref<HTMLTextAreaElement>
}

/** A text field that grows with its lines. */
export function TextArea({ label, value, onCommit, ...rest }: TextAreaProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)

  function commit(): void {
    setTyped(null)
    if (typed !== null && typed !== value) onCommit(typed)
  }

  function handleKey(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const field = event.currentTarget
    const commits = event.key === 'Enter' && !event.shiftKey
    if (event.nativeEvent.isComposing || (!commits && event.key !== 'Escape')) return
    if (commits) event.preventDefault()
    flushSync(commits ? commit : () => setTyped(null))
    if (!field.closest('[role=dialog]')) field.blur()
  }

  return (
    <textarea
      className={styles.textArea}
      aria-label={label}
      title="Shift+Enter starts a new line"
      rows={1}
      spellCheck={false}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onKeyDown={handleKey}
      onBlur={commit}
      {...rest}
    />
  )
}
