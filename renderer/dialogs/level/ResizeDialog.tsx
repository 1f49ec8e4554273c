import { useState, type ReactNode } from 'react'
import { offsetForAnchor, resizeLevel } from '../../../shared/edit/reshape'
import { roomProblem } from '../../../shared/level/cellLimit'
import { uniteRects, type Point, type Rect, type Size } from '../../../shared/level/geometry'
import { layersOfType } from '../../../shared/level/layerTree'
import { useLevel } from '../../state/documents'
import { runEdit } from '../../tools/runEdit'
import { Checkbox } from '../../widgets/Checkbox'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { SubmitButtons } from '../../widgets/SubmitButtons'
import { AnchorGrid } from './AnchorGrid'
import { SizeField } from './SizeField'
import styles from './levelDialogs.module.css'

function Preview({ before, after }: { readonly before: Rect; readonly after: Rect }): ReactNode {
  const { x, y, width, height } = uniteRects(before, after)
  return (
    <svg className={styles.preview} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden>
      <rect className={styles.before} {...before} />
      <rect className={styles.after} {...after} />
    </svg>
  )
}

export function ResizeDialog({ close }: DialogProps): ReactNode {
  const level = useLevel((whole) => whole)
  const oldSize = { width: level.width, height: level.height }
  const [size, setSize] = useState<Size>(oldSize)
  // A platform level stands on the ground, so it grows upward.
  const [anchor, setAnchor] = useState<Point>({ x: 0, y: level.mode === 'platform' ? 1 : 0 })
  const [typedOffset, setTypedOffset] = useState<Point | null>(null)
  const [removeOutsideObjects, setRemoveOutsideObjects] = useState(false)
  const offset = typedOffset ?? offsetForAnchor(level, size, anchor)
  const problem = roomProblem(level, size)
  const cutsCells =
    offset.x < 0 ||
    offset.y < 0 ||
    offset.x + level.width > size.width ||
    offset.y + level.height > size.height

  function resize(): void {
    if (problem) return
    close()
    void runEdit('Resize level', (current) => resizeLevel(current, size, offset, { removeOutsideObjects }), {
      by: offset,
    })
  }

  return (
    <Dialog title="Resize level" onSubmit={resize} footer={<SubmitButtons>Resize</SubmitButtons>}>
      <SizeField
        size={size}
        onChange={setSize}
        problem={problem}
        hint={`Now ${level.width} × ${level.height}.${cutsCells ? ' Cells outside the outline are cut off.' : ''}`}
      />
      <Field label="Anchor">
        <AnchorGrid
          anchor={anchor}
          onChange={(chosen) => {
            setAnchor(chosen)
            setTypedOffset(null)
          }}
        />
        <Preview before={{ ...offset, ...oldSize }} after={{ x: 0, y: 0, ...size }} />
      </Field>
      <Field label="Offset">
        <NumberField
          integer
          label="Offset x"
          prefix="X"
          min={-level.width}
          max={size.width}
          value={offset.x}
          onCommit={(x) => setTypedOffset({ ...offset, x })}
        />
        <NumberField
          integer
          label="Offset y"
          prefix="Y"
          min={-level.height}
          max={size.height}
          value={offset.y}
          onCommit={(y) => setTypedOffset({ ...offset, y })}
        />
      </Field>
      {layersOfType(level, 'objects').length > 0 && (
        <Field label="Objects">
          <Checkbox
            label="Remove those left outside"
            checked={removeOutsideObjects}
            onChange={setRemoveOutsideObjects}
          />
        </Field>
      )}
    </Dialog>
  )
}
