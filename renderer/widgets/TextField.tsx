import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { classNames } from './classNames'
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
  const [typed, setTyped] = useState<string | null>(null)

  function commit(): void {
    setTyped(null)
    if (typed !== null && typed !== value) onCommit(typed)
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing) return
    const input = event.currentTarget
    // At once, so that a form submitted by the same Enter sees the new value.
    if (event.key === 'Enter') flushSync(commit)
    if (event.key === 'Escape') flushSync(() => setTyped(null))
    onKeyDown?.(event)
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') if (event.defaultPrevented) setTyped(null)
    // Hands the keys back to the editor, so that Ctrl+Z undoes what was just committed.
    if ((event.key === 'Enter' || event.key === 'Escape') && !input.closest('[role=dialog]')) input.blur()
  }

  return (
    <span className={classNames(styles.box, className)} style={width ? { width, flex: 'none' } : undefined}>
      {prefix && <span className={styles.affix}>{prefix}</span>}
      <input
        className={styles.input}
        aria-label={label}
        autoComplete="off"
        spellCheck={false}
        value={typed ?? value}
        onChange={(event) => {
          setTyped(event.target.value)
          onChange?.(event)
        }}
        onKeyDown={handleKey}
        onBlur={(event) => {
          commit()
          onBlur?.(event)
        }}
        {...rest}
      />
      {suffix && <span className={styles.affix}>{suffix}</span>}
    </span>
  )
}
