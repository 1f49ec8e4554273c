import type { ItemInstance } from '@headless-tree/core'
import { Sparkles } from 'lucide-react'
import { memo, type CSSProperties, type ReactNode } from 'react'
import { useEditorState } from '../editor/useEditor'
import { layerListState } from './layerList'
import { LayerRow } from './LayerRow'
import type { Row } from './layerRows'
import { ObjectRow } from './ObjectRow'
import styles from './Layers.module.css'

interface TreeRowProps {
  readonly item: ItemInstance<Row>
  readonly row: Row
  readonly top: number
  readonly selected: boolean
  readonly hasCursor: boolean
  readonly takesDrop: boolean
}

/** Memoised, so that scrolling renders only the rows that come into sight. */
export const TreeRow = memo(function TreeRow({
  item,
  row,
  top,
  selected,
  hasCursor,
  takesDrop,
}: TreeRowProps): ReactNode {
  const { id, placed, object, unfolded } = row
  const renaming = useEditorState(layerListState, (list) => list.renaming === id)
  const { index, level } = item.getItemMeta()
  const shared = {
    ...item.getProps(),
    // The list takes the focus and the clicks, and only layers are dragged.
    tabIndex: undefined,
    onClick: undefined,
    draggable: false,
    id,
    className: styles.row,
    style: { top, '--depth': level } as CSSProperties,
    'data-row': index,
    'data-cursor': hasCursor || undefined,
    'data-drop': takesDrop || undefined,
    'aria-selected': selected,
  }
  if (placed && object) return <ObjectRow {...shared} object={object} placed={placed} renaming={renaming} />
  if (placed) return <LayerRow {...shared} placed={placed} unfolded={unfolded} renaming={renaming} />
  return (
    <div {...shared} aria-label="Auto">
      <Sparkles size={14} className={styles.icon} />
      <span className={styles.name}>Auto</span>
      <span className={styles.note}>Each tile finds its layer</span>
    </div>
  )
})
