import type { ReactNode } from 'react'
import { WANG_TRAITS, wangTypeOf, type WangCells } from '../../../shared/edit/tilesets/wangTypes'
import type { WangType } from '../../../shared/level/tileset'
import { Field } from '../../widgets/Field'
import { Segmented } from '../../widgets/Segmented'

const CELLS = [
  { value: 'square', label: 'Square' },
  { value: 'pointy', label: 'Pointy' },
  { value: 'flat', label: 'Flat' },
] as const
const SQUARE_KINDS = [
  { value: 'mixed', label: 'Blob', hint: '47 tiles, for walls and platforms.' },
  { value: 'edge', label: 'Edges', hint: '16 tiles, for roads, fences and pipes.' },
  { value: 'corner', label: 'Corners', hint: '16 tiles, for ground and water.' },
] as const
const HEX_KINDS = [
  { value: 'edge', label: 'Six sides', hint: '64 tiles, for roads, rivers and coasts.' },
  { value: 'corner', label: 'Six corners', hint: '64 tiles, for ground and water.' },
] as const

interface WangTypeFieldsProps {
  readonly type: WangType
  /** Whether the level or the art has any use for hexagons. */
  readonly offersHexagons: boolean
  readonly onChange: (type: WangType) => void
}

export function WangTypeFields({ type, offersHexagons, onChange }: WangTypeFieldsProps): ReactNode {
  const { cells, marks } = WANG_TRAITS[type]
  const kinds = cells === 'square' ? SQUARE_KINDS : HEX_KINDS
  return (
    <>
      {(offersHexagons || cells !== 'square') && (
        <Field label="Cells">
          <Segmented<WangCells>
            label="Cells of the set"
            value={cells}
            options={CELLS}
            onChange={(chosen) => onChange(wangTypeOf({ cells: chosen, marks }))}
          />
        </Field>
      )}
      <Field label="Kind" hint={kinds.find(({ value }) => value === marks)?.hint}>
        <Segmented<typeof marks>
          label="Kind of set"
          value={marks}
          options={kinds}
          onChange={(chosen) => onChange(wangTypeOf({ cells, marks: chosen }))}
        />
      </Field>
    </>
  )
}
