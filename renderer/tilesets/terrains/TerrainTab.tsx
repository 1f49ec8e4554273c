import { Brush, Eraser, Plus, Puzzle, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { usualNeighbour } from '../../../shared/edit/tilesets/wangPatterns'
import {
  addWangColor,
  addWangSet,
  removeWangSet,
  updateWangSet,
  withWangType,
} from '../../../shared/edit/tilesets/wangSets'
import { isForHexagons, usualWangType } from '../../../shared/edit/tilesets/wangTypes'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import type { WangSet } from '../../../shared/level/tileset'
import { useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Empty } from '../../widgets/Empty'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { Section } from '../../widgets/Section'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { SelectableTiles, type TabProps } from '../editing/SelectableTiles'
import { editTileset } from '../editTileset'
import { TerrainCanvas, type EditSet } from './TerrainCanvas'
import { TerrainDetails } from './TerrainDetails'
import { TerrainList } from './TerrainList'
import { LayoutChoices, MissingPatterns } from './TerrainPatterns'
import type { TerrainPen } from './terrainPen'
import { WangTypeFields } from './WangTypeFields'
import styles from '../editing/tileset.module.css'

const PENS = [
  { value: 'paint', label: 'Paint marks', icon: Brush },
  { value: 'erase', label: 'Erase marks', icon: Eraser },
] as const
const PAINT: TerrainPen = { kind: 'paint' }

interface SetEditorProps extends TabProps {
  readonly index: number
  /** The row that chooses among the sets. */
  readonly chooser: ReactNode
}

function SetEditor({ index, chooser, ...tab }: SetEditorProps): ReactNode {
  const editor = useEditor()
  const { tileset, selected } = tab
  const set = tileset.wangSets[index]!
  const [wantedColor, setColor] = useState(1)
  const [wantedOutside, setOutside] = useState<number>()
  const [wantedPen, onPen] = useState(PAINT)
  // Undo can take away what was chosen.
  const inside = Math.min(wantedColor, set.colors.length)
  const pen = wantedPen.kind === 'layout' && wantedPen.layout.type !== set.type ? PAINT : wantedPen
  const outsides = [{ name: 'Nothing' }, ...set.colors]
    .map(({ name }, value) => ({ value, label: name }))
    .filter(({ value }) => value !== inside)
  const outside = outsides.find(({ value }) => value === wantedOutside)?.value ?? usualNeighbour(set, inside)
  const shared = { set, pair: { inside, outside }, pen, onPen }
  const editSet: EditSet = (label, change) =>
    editTileset(editor, label, tileset, (before) => updateWangSet(before, index, change))

  function addColor(): void {
    editSet('Add terrain', addWangColor)
    setColor(set.colors.length + 1)
  }

  function setType(type: WangSet['type']): void {
    editSet('Change kind of terrain set', (before) => withWangType(before, type))
    onPen(PAINT)
  }

  const colorActions = (
    <>
      <Segmented<(typeof PENS)[number]['value']>
        iconsOnly
        label="Pen"
        value={pen.kind === 'erase' ? 'erase' : 'paint'}
        options={PENS}
        onChange={(kind) => onPen({ kind })}
      />
      <IconButton label="Add a terrain" icon={Plus} onClick={addColor} />
    </>
  )
  return (
    <>
      <TerrainCanvas {...tab} {...shared} editSet={editSet} />
      <div className={styles.side}>
        <Section>
          {chooser}
          <Field label="Name">
            <TextField
              label="Name of the set"
              value={set.name}
              onCommit={(name) => editSet('Rename terrain set', (before) => withFields(before, { name }))}
            />
          </Field>
          <WangTypeFields
            type={set.type}
            offersHexagons={isForHexagons(usualWangType(editor.level, tileset))}
            onChange={setType}
          />
        </Section>
        <Section title="Terrains" actions={colorActions}>
          <TerrainList tileset={tileset} set={set} color={inside} onColor={setColor} editSet={editSet} />
          {set.colors.length > 1 && (
            <Field label="Borders on">
              <Select label="Borders on" value={outside} options={outsides} onChange={setOutside} />
            </Field>
          )}
          {tileset.sheet && inside > 0 && <LayoutChoices {...shared} />}
        </Section>
        {inside > 0 && <MissingPatterns {...shared} />}
        {inside > 0 && (
          <TerrainDetails tileset={tileset} set={set} color={inside} tileId={selected[0]} editSet={editSet} />
        )}
      </div>
    </>
  )
}

export function TerrainTab(props: TabProps): ReactNode {
  const editor = useEditor()
  const { tileset } = props
  const { wangSets } = tileset
  const [wanted, setIndex] = useState(0)
  const index = Math.min(wanted, wangSets.length - 1)

  function addSet(): void {
    editTileset(editor, 'Add terrain set', tileset, (before) =>
      addWangSet(before, `Set ${wangSets.length + 1}`, usualWangType(editor.level, tileset)),
    )
    setIndex(wangSets.length)
  }

  if (index < 0) {
    return (
      <>
        <SelectableTiles {...props} />
        <div className={styles.side}>
          <Empty
            icon={Puzzle}
            title="No terrains yet"
            action={
              <Button variant="primary" onClick={addSet}>
                Add a terrain set
              </Button>
            }
          >
            Mark which tiles are the edges and corners of a wall or a lake, and painting it chooses them for
            you.
          </Empty>
        </div>
      </>
    )
  }
  const chooser = (
    <Field label="Set">
      <Select
        label="Terrain set"
        value={index}
        options={wangSets.map(({ name }, value) => ({ value, label: name }))}
        onChange={setIndex}
      />
      <IconButton label="Add a terrain set" icon={Plus} onClick={addSet} />
      <IconButton
        label="Remove this set"
        icon={Trash2}
        onClick={() =>
          editTileset(editor, 'Remove terrain set', tileset, (before) => removeWangSet(before, index))
        }
      />
    </Field>
  )
  return <SetEditor key={index} {...props} index={index} chooser={chooser} />
}
