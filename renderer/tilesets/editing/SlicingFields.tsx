import { Pipette } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Slicing } from '../../../shared/edit/tilesets/sheets'
import { LIMITS } from '../../../shared/level/limits'
import { ColorField } from '../../widgets/ColorField'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Toggle } from '../../widgets/Toggle'

interface SlicingFieldsProps {
  readonly slicing: Slicing
  readonly onSlicing: (changes: Partial<Slicing>) => void
  /** Reports each digit as it is typed, for a preview that makes no undo steps. */
  readonly live?: boolean
  readonly colorKey: string | undefined
  readonly onColorKey: (colorKey: string | undefined) => void
  readonly picking: boolean
  readonly onPicking: (picking: boolean) => void
}

export function SlicingFields(props: SlicingFieldsProps): ReactNode {
  const { slicing, onSlicing, live, colorKey, onColorKey, picking, onPicking } = props

  function field(key: keyof Slicing, label: string, min: number, prefix?: string): ReactNode {
    // Square tiles stay square until the height is set apart.
    const staysSquare = key === 'tileWidth' && slicing.tileWidth === slicing.tileHeight
    const commit = (value: number): void =>
      onSlicing({ [key]: value, ...(staysSquare && { tileHeight: value }) })
    return (
      <NumberField
        integer
        label={label}
        prefix={prefix}
        suffix="px"
        min={min}
        max={LIMITS.imageSide}
        value={slicing[key]}
        onCommit={commit}
        onChange={({ target: { value } }) =>
          live && /^\d+$/.test(value) && Number(value) >= min && commit(Number(value))
        }
        data-autofocus={(live && key === 'tileWidth') || undefined}
      />
    )
  }

  return (
    <>
      <Field label="Tile size">
        {field('tileWidth', 'Tile width', 1, 'W')}
        {field('tileHeight', 'Tile height', 1, 'H')}
      </Field>
      <Field label="Margin">{field('margin', 'Margin', 0)}</Field>
      <Field label="Spacing">{field('spacing', 'Spacing', 0)}</Field>
      <Field
        label="Colour key"
        hint={picking ? 'Click the colour in the image.' : 'This colour is drawn as clear.'}
      >
        <ColorField
          optional
          label="Colour key"
          value={colorKey ?? ''}
          onCommit={(color) => onColorKey(color || undefined)}
        />
        <Toggle label="Pick from the image" icon={Pipette} pressed={picking} onChange={onPicking} />
      </Field>
    </>
  )
}
