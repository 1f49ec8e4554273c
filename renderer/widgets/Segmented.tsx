import type { LucideIcon } from 'lucide-react'
import { ToggleGroup } from 'radix-ui'
import type { ReactNode } from 'react'
import { Tooltip } from './Tooltip'
import styles from './fields.module.css'

interface Segment<T> {
  readonly value: T
  readonly label: string
  readonly icon?: LucideIcon
  readonly shortcut?: string
  readonly disabled?: boolean
}

interface SegmentedProps<T> {
  readonly label: string
  readonly value: T
  readonly options: readonly Segment<T>[]
  readonly onChange: (value: T) => void
  readonly iconsOnly?: boolean
}

/** A choice of one among a few. Each segment has the role `radio`. */
export function Segmented<T>({ label, value, options, onChange, iconsOnly }: SegmentedProps<T>): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      className={styles.segmented}
      aria-label={label}
      value={String(options.findIndex((option) => option.value === value))}
      onValueChange={(index) => index && onChange(options[Number(index)]!.value)}
    >
      {options.map(({ label: name, icon: Icon, shortcut, disabled }, index) => {
        const segment = (
          <ToggleGroup.Item
            key={name}
            className={styles.segment}
            value={String(index)}
            aria-label={name}
            disabled={disabled}
          >
            {Icon && <Icon size={14} />}
            {!iconsOnly && name}
          </ToggleGroup.Item>
        )
        if (!iconsOnly && !shortcut) return segment
        return (
          <Tooltip key={name} label={name} shortcut={shortcut}>
            {segment}
          </Tooltip>
        )
      })}
    </ToggleGroup.Root>
  )
}
