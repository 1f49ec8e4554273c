import { Slider as Radix } from 'radix-ui'
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react'
import styles from './fields.module.css'

interface SliderProps {
  readonly label: string
  readonly value: number
  readonly min: number
  readonly max: number
  readonly step?: number
  /** Called all through a drag: the place for `showDraft`. */
  readonly onPreview?: (value: number) => void
  /** Called once as a drag ends, even where it began, and for each key press. */
  readonly onCommit: (value: number) => void
  readonly disabled?: boolean
}

export function Slider({ label, value, onPreview, onCommit, ...range }: SliderProps): ReactNode {
  const [dragged, setDragged] = useState<number | null>(null)
  const drag = useRef<{ value: number | null } | null>(null)

  function change(next: number): void {
    if (!drag.current) return onCommit(next)
    drag.current.value = next
    setDragged(next)
    onPreview?.(next)
  }

  function endDrag(): void {
    const last = drag.current?.value ?? null
    drag.current = null
    setDragged(null)
    if (last !== null) onCommit(last)
  }

  // Escape may close the popover around a drag, which must not leave its preview behind.
  const endUnfinishedDrag = useEffectEvent(endDrag)
  useEffect(() => () => endUnfinishedDrag(), [])

  return (
    <Radix.Root
      className={styles.slider}
      value={[dragged ?? value]}
      onValueChange={([next]) => change(next!)}
      onPointerDownCapture={() => (drag.current = { value: null })}
      onPointerUp={endDrag}
      onLostPointerCapture={endDrag}
      {...range}
    >
      <Radix.Track className={styles.track}>
        <Radix.Range className={styles.range} />
      </Radix.Track>
      <Radix.Thumb className={styles.thumb} aria-label={label} />
    </Radix.Root>
  )
}
