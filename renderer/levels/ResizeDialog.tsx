import { useState, type ReactNode } from 'react'
import { isLeftOutside, offsetForAnchor, resizeLevel } from '../../shared/edit/levels/reshape'
import { roomProblem } from '../../shared/level/cellLimit'
import { uniteRects, type Point, type Rect, type Size } from '../../shared/level/geometry'
import { layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { seamProblem } from '../../shared/level/stagger'
import { runEdit } from '../editor/runEdit'
import { useEditor, useLevel } from '../editor/useEditor'
import { Checkbox } from '../widgets/Checkbox'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { SubmitButtons } from '../widgets/SubmitButtons'
import { AnchorGrid } from './AnchorGrid'
import { Problem } from './Problem'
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

function offsetProblem(level: Size, size: Size, { x, y }: Point): string | null {
  if (!Number.isInteger(x) || !Number.isInteger(y)) return 'an offset is a whole number of cells'
  const overlaps = x > -level.width && x < size.width && y > -level.height && y < size.height
  return overlaps ? null : 'this offset would cut off every cell'
}

/** What becomes of the objects whose cells are cut off, if there are any. */
function outsideHint(level: Level, size: Size, offset: Point, removed: boolean): string | undefined {
  const count = layersOfType(level, 'objects')
    .flatMap(({ layer }) => layer.objects)
    .filter((object) => isLeftOutside(level, object, size, offset)).length
  if (count === 0) return undefined
  const kept = level.wrap ? 'kept. The level wraps, so any beside it will move to the nearest column' : 'kept'
  return `${count === 1 ? '1 object is' : `${count} objects are`} left outside, and will be ${removed ? 'removed' : kept}.`
}

export function ResizeDialog({ close }: DialogProps): ReactNode {
  const editor = useEditor()
  const level = useLevel((whole) => whole)
  const oldSize = { width: level.width, height: level.height }
  const [size, setSize] = useState<Size>(oldSize)
  // A platform level stands on the ground, so it grows upward.
  const [anchor, setAnchor] = useState<Point>({ x: 0, y: level.mode === 'platform' ? 1 : 0 })
  const [typedOffset, setTypedOffset] = useState<Point | null>(null)
  const [removeOutsideObjects, setRemoveOutsideObjects] = useState(false)
  const offset = typedOffset ?? offsetForAnchor(level, size, anchor)
  const problem = roomProblem(level, size) ?? seamProblem(level, size)
  const misplaced = problem ? null : offsetProblem(level, size, offset)
  const isValid = !problem && !misplaced
  const cutsCells =
    offset.x < 0 ||
    offset.y < 0 ||
    offset.x + level.width > size.width ||
    offset.y + level.height > size.height

  function resize(): void {
    if (!isValid) return
    close()
    void runEdit(
      editor,
      'Resize level',
      (current) => resizeLevel(current, size, offset, { removeOutsideObjects }),
      {
        by: offset,
      },
    )
  }

  return (
    <Dialog
      help="layers-and-levels#the-level"
      title="Resize level"
      onSubmit={resize}
      footer={<SubmitButtons>Resize</SubmitButtons>}
    >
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
        {!problem && <Preview before={{ ...offset, ...oldSize }} after={{ x: 0, y: 0, ...size }} />}
      </Field>
      <Field label="Offset" hint={misplaced && <Problem>{misplaced}</Problem>}>
        <NumberField
          aria-invalid={misplaced !== null}
          label="Offset x"
          prefix="X"
          value={offset.x}
          onCommit={(x) => setTypedOffset({ ...offset, x })}
        />
        <NumberField
          aria-invalid={misplaced !== null}
          label="Offset y"
          prefix="Y"
          value={offset.y}
          onCommit={(y) => setTypedOffset({ ...offset, y })}
        />
      </Field>
      {layersOfType(level, 'objects').length > 0 && (
        <Field label="Objects" hint={isValid && outsideHint(level, size, offset, removeOutsideObjects)}>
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
