import { useMemo, type ReactNode } from 'react'
import { simplifyPaint, stampFromRows, type Paint, type Stamp } from '../../../shared/edit/paint/paint'
import { wangTilesOf } from '../../../shared/edit/terrain/WangTiles'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { brushState } from '../brush'
import { refreshed } from '../heldPaint'
import { describePaint } from './describePaint'
import { StampPicture } from './StampPicture'
import styles from './PaintPreview.module.css'

const SIZE = 28

function asStamp(chosen: Paint): Stamp {
  const paint = simplifyPaint(chosen)
  if (paint.kind === 'stamp') return paint
  const cell = wangTilesOf(paint.tilesets[0])[paint.wangSetIndex]?.solid(paint.colour)(0, 0)
  return stampFromRows([[cell ?? 0]], paint.tilesets)
}

/** What is in hand, as it is flipped and turned: the palette may be showing another tileset. */
export function PaintPreview(): ReactNode {
  const editor = useEditor()
  const held = useEditorState(brushState, (brush) => brush[brush.uses])
  const random = useEditorState(brushState, (brush) => brush.random)
  const tilesets = useLevel((level) => level.tilesets)
  const paint = useMemo(() => tilesets && refreshed<Paint>(editor, held), [held, tilesets, editor])
  const stamp = useMemo(() => asStamp(paint), [paint])
  const name = describePaint(paint, random)
  return (
    <span className={styles.preview} title={`Painting with: ${name}`}>
      <StampPicture stamp={stamp} size={SIZE} />
      <span>{name}</span>
    </span>
  )
}
