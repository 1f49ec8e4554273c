import type { ReactNode } from 'react'
import { updateWangColor } from '../../../shared/edit/tilesets/wangSets'
import { tileIndexOf } from '../../../shared/level/sheetIds'
import type { Tileset, WangColor, WangSet } from '../../../shared/level/tileset'
import { Button } from '../../widgets/Button'
import { ColorField } from '../../widgets/ColorField'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Section } from '../../widgets/Section'
import { MarkPad } from './MarkPad'
import type { EditSet } from './TerrainCanvas'

interface TerrainDetailsProps {
  readonly tileset: Tileset
  readonly set: WangSet
  readonly color: number
  /** The selected tile, if there is one. */
  readonly tileId: number | undefined
  readonly editSet: EditSet
}

export function TerrainDetails({ tileset, set, color, tileId, editSet }: TerrainDetailsProps): ReactNode {
  const terrain = set.colors[color - 1]!
  const change = (fields: Partial<WangColor>): void =>
    editSet('Change terrain', (before) => updateWangColor(before, color, fields))
  return (
    <Section title={`More for ${terrain.name}`}>
      <Field label="Mark colour">
        <ColorField
          label="Mark colour"
          value={terrain.color}
          onCommit={(value) => change({ color: value })}
        />
      </Field>
      <Field label="Probability">
        <NumberField
          label="Terrain probability"
          min={0}
          step={0.1}
          value={terrain.probability}
          onCommit={(probability) => change({ probability })}
        />
      </Field>
      {tileId !== undefined && (
        <Field label={`Tile ${tileIndexOf(tileset, tileId)}`}>
          <MarkPad set={set} tileId={tileId} color={color} editSet={editSet} />
          <Button onClick={() => change({ tileId })}>Use as swatch</Button>
        </Field>
      )}
    </Section>
  )
}
