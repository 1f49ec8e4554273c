import { ArrowUp, Dot, Square } from 'lucide-react'
import { RadioGroup } from 'radix-ui'
import type { ReactNode } from 'react'
import type { Point } from '../../shared/level/geometry'
import styles from './levelDialogs.module.css'

const NAMES = [
  'Top left',
  'Top',
  'Top right',
  'Left',
  'Centre',
  'Right',
  'Bottom left',
  'Bottom',
  'Bottom right',
]
const ANCHORS = NAMES.map((name, index) => ({ name, x: (index % 3) / 2, y: Math.floor(index / 3) / 2 }))

/** The chosen square is the level; the arrows around it show where it grows. */
function mark(dx: number, dy: number): ReactNode {
  if (dx === 0 && dy === 0) return <Square size={12} fill="currentColor" />
  if (Math.max(Math.abs(dx), Math.abs(dy)) > 0.5) return <Dot size={14} />
  return <ArrowUp size={14} style={{ rotate: `${Math.atan2(dx, -dy)}rad` }} />
}

interface AnchorGridProps {
  /** From (0, 0) at the top left to (1, 1). */
  readonly anchor: Point
  readonly onChange: (anchor: Point) => void
}

export function AnchorGrid({ anchor, onChange }: AnchorGridProps): ReactNode {
  return (
    <RadioGroup.Root
      className={styles.anchors}
      aria-label="Anchor"
      value={String(anchor.y * 6 + anchor.x * 2)}
      onValueChange={(index) => onChange(ANCHORS[Number(index)]!)}
    >
      {ANCHORS.map(({ name, x, y }, index) => (
        <RadioGroup.Item key={name} value={String(index)} className={styles.anchor} aria-label={name}>
          {mark(x - anchor.x, y - anchor.y)}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  )
}
