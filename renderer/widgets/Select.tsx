import { Check, ChevronDown } from 'lucide-react'
import { Select as Radix } from 'radix-ui'
import { useRef, type ReactNode } from 'react'
import styles from './fields.module.css'
import menu from './Menu.module.css'

interface SelectProps<T> {
  readonly label: string
  readonly value: T
  readonly options: readonly { readonly value: T; readonly label: string }[]
  readonly onChange: (value: T) => void
  /** Shown when no option has the value. */
  readonly placeholder?: string
  readonly width?: number
}

/** Options go to Radix by position, so a value may be anything, the empty string included. */
export function Select<T>({
  label,
  value,
  options,
  onChange,
  placeholder,
  width,
}: SelectProps<T>): ReactNode {
  const chosen = options.findIndex((option) => option.value === value)
  const openedByPointer = useRef(false)
  return (
    <Radix.Root
      value={chosen < 0 ? '' : String(chosen)}
      onValueChange={(index) => index && onChange(options[Number(index)]!.value)}
    >
      <Radix.Trigger
        className={styles.box}
        style={width ? { width, flex: 'none' } : undefined}
        aria-label={label}
        onPointerDown={(event) => (openedByPointer.current = !event.currentTarget.closest('[role=dialog]'))}
        onKeyDown={() => (openedByPointer.current = false)}
      >
        <span className={styles.selectValue}>{options[chosen]?.label ?? placeholder}</span>
        <ChevronDown size={14} className={styles.affix} />
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={menu.menu}
          aria-label={label}
          position="popper"
          sideOffset={4}
          collisionPadding={8}
          // With the focus back here, the next tool key would choose an option instead.
          onCloseAutoFocus={(event) => openedByPointer.current && event.preventDefault()}
        >
          <Radix.Viewport>
            {options.map((option, index) => (
              <Radix.Item key={index} value={String(index)} className={menu.item}>
                <span className={menu.mark}>{index === chosen && <Check size={14} />}</span>
                <Radix.ItemText>{option.label}</Radix.ItemText>
              </Radix.Item>
            ))}
          </Radix.Viewport>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
