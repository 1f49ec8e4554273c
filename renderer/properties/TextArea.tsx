import type { KeyboardEvent, ReactNode, Ref } from 'react'
import { useTypedText } from '../widgets/useTypedText'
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
  const typed = useTypedText(value, onCommit)

  function handleKey(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const commits = event.key === 'Enter' && !event.shiftKey
    if (event.nativeEvent.isComposing || (!commits && event.key !== 'Escape')) return
    if (commits) event.preventDefault()
    typed.finish(event)
  }

  return (
    <textarea
      className={styles.textArea}
      aria-label={label}
      title="Shift+Enter starts a new line"
      rows={1}
      spellCheck={false}
      data-field={typed.state}
      value={typed.text}
      onChange={(event) => typed.type(event.target.value)}
      onKeyDown={handleKey}
      onBlur={typed.commit}
      {...rest}
    />
  )
}
