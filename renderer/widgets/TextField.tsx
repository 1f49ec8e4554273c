import type { ComponentProps, KeyboardEvent, ReactNode, Ref } from 'react'
import { classNames } from './classNames'
import { useTypedText } from './useTypedText'
import styles from './fields.module.css'

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'prefix' | 'width'> {
  /** The accessible name. `Field` shows one. */
  readonly label: string
  readonly value: string
  /** Called on Enter or blur, if the text changed. Escape puts it back. */
  readonly onCommit: (text: string) => void
  readonly prefix?: ReactNode
  readonly suffix?: ReactNode
  /** In pixels; without it the field fills its row. */
  readonly width?: number
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, value, onCommit, prefix, suffix, width, className, onKeyDown, onBlur, onChange, ...rest } =
    props
  const typed = useTypedText(value, onCommit)

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter' || event.key === 'Escape') typed.finish(event)
    onKeyDown?.(event)
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') if (event.defaultPrevented) typed.discard()
  }

  return (
    <span className={classNames(styles.box, className)} style={width ? { width, flex: 'none' } : undefined}>
      {prefix && <span className={styles.affix}>{prefix}</span>}
      <input
        className={styles.input}
        aria-label={label}
        autoComplete="off"
        spellCheck={false}
        data-field={typed.state}
        value={typed.text}
        onChange={(event) => {
          typed.type(event.target.value)
          onChange?.(event)
        }}
        onKeyDown={handleKey}
        onBlur={(event) => {
          typed.commit()
          onBlur?.(event)
        }}
        {...rest}
      />
      {suffix && <span className={styles.affix}>{suffix}</span>}
    </span>
  )
}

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
