import type { ReactNode } from 'react'
import { sizedObject } from '../../../shared/edit/objects/transformObjects'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import type { Level } from '../../../shared/level/level'
import type { LevelObject } from '../../../shared/level/levelObject'
import { localBounds } from '../../../shared/level/objectOutline'
import { useEditor } from '../../editor/useEditor'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { parseNumber } from '../../widgets/parseNumber'
import { TextField } from '../../widgets/TextField'
import { editSelected, sharedValue } from '../objectActions'
import { stepLabel } from '../objectWork'

interface SharedNumberProps {
  readonly label: string
  readonly prefix?: string
  /** `undefined` when the objects differ. */
  readonly value: number | undefined
  readonly onCommit: (value: number) => void
}

/** Far beyond any level, and still exact. */
const FARTHEST = 1e9

function SharedNumber({ value, onCommit, ...rest }: SharedNumberProps): ReactNode {
  if (value !== undefined)
    return <NumberField value={value} min={-FARTHEST} max={FARTHEST} onCommit={onCommit} {...rest} />
  function commit(text: string): void {
    const number = parseNumber(text)
    if (number !== null && Math.abs(number) <= FARTHEST) onCommit(number)
  }
  return <TextField value="" placeholder="–" title="Varies" onCommit={commit} {...rest} />
}

interface GeometryFieldsProps {
  readonly level: Level
  readonly objects: readonly LevelObject[]
}

export function GeometryFields({ level, objects }: GeometryFieldsProps): ReactNode {
  const editor = useEditor()
  const sized = objects.filter(({ shape }) => shape !== 'point')
  const stored = (
    key: 'x' | 'y' | 'rotation',
    verb: string,
  ): Pick<SharedNumberProps, 'value' | 'onCommit'> => ({
    value: sharedValue(objects, (object) => object[key]),
    onCommit: (value) =>
      editSelected(editor, stepLabel(editor, verb), (object) => withFields(object, { [key]: value })),
  })
  const side = (key: 'width' | 'height'): Pick<SharedNumberProps, 'value' | 'onCommit'> => ({
    value: sharedValue(sized, (object) => localBounds(level, object)[key]),
    onCommit: (value) =>
      editSelected(editor, stepLabel(editor, 'Resize'), (object) => sizedObject(level, object, key, value)),
  })
  return (
    <>
      <Field label="Position">
        <SharedNumber label="X" prefix="X" {...stored('x', 'Move')} />
        <SharedNumber label="Y" prefix="Y" {...stored('y', 'Move')} />
      </Field>
      {sized.length > 0 && (
        <Field label="Size">
          <SharedNumber label="Width" prefix="W" {...side('width')} />
          <SharedNumber label="Height" prefix="H" {...side('height')} />
          <SharedNumber label="Rotation" prefix="∠" {...stored('rotation', 'Rotate')} />
        </Field>
      )}
    </>
  )
}
