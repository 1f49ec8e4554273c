import { Minus, MoveHorizontal, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../widgets/IconButton'
import styles from './tiles.module.css'

interface ZoomBarProps {
  readonly onZoom: (direction: 1 | -1) => void
  readonly onFit: () => void
  /** A line about what is shown. */
  readonly children: string
}

export function ZoomBar({ onZoom, onFit, children }: ZoomBarProps): ReactNode {
  return (
    <div className={styles.zoomBar}>
      <span className={styles.status} title={children}>
        {children}
      </span>
      <IconButton small label="Smaller tiles" icon={Minus} onClick={() => onZoom(-1)} />
      <IconButton small label="Larger tiles" icon={Plus} onClick={() => onZoom(1)} />
      <IconButton small label="Fit the sheet" icon={MoveHorizontal} onClick={onFit} />
    </div>
  )
}
