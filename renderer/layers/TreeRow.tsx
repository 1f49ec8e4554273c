import { Sparkles } from 'lucide-react'
import { memo, type CSSProperties, type ReactNode } from 'react'
import { useEditorState } from '../editor/useEditor'
import type { Drop } from './layerDrop'
import { layerListState } from './layerList'
import { LayerRow } from './LayerRow'
import type { Row } from './layerRows'
import { ObjectRow } from './ObjectRow'
import styles from './Layers.module.css'

interface TreeRowProps {
  readonly row: Row
  readonly index: number
  readonly top: number
  readonly selected: boolean
  readonly hasCursor: boolean
  readonly drop: Drop | null
}

/** Memoised, so that scrolling renders only the rows that come into sight. */
export const TreeRow = memo(function TreeRow({
  row,
  index,
  top,
  selected,
  hasCursor,
  drop,
}: TreeRowProps): ReactNode {
  const { id, placed, object } = row
  const renaming = useEditorState(layerListState, (list) => list.renaming === id)
  const depth = (placed?.groups.length ?? 0) + (object ? 1 : 0)
  const shared = {
    id,
    className: styles.row,
    style: { top, '--depth': depth, '--drop-depth': drop?.depth } as CSSProperties,
    'data-row': index,
    'data-cursor': hasCursor || undefined,
    'data-drop': drop?.side,
    'aria-level': depth + 1,
    'aria-selected': selected,
  }
  if (placed && object) return <ObjectRow {...shared} object={object} placed={placed} renaming={renaming} />
  if (placed) return <LayerRow {...shared} placed={placed} renaming={renaming} />
  return (
    <div {...shared} role="treeitem" aria-label="Auto">
      <Sparkles size={14} className={styles.icon} />
      <span className={styles.name}>Auto</span>
      <span className={styles.note}>Each tile finds its layer</span>
    </div>
  )
})
