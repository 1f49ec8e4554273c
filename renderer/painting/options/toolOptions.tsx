import type { ReactNode } from 'react'
import { ownTerrainSets } from '../../../shared/edit/terrain/WangTiles'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../../shared/level/builtInTiles'
import { holdsValues } from '../../../shared/level/values'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor, useEditorState, useLevel, useSetting } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Checkbox } from '../../widgets/Checkbox'
import { Divider } from '../../widgets/Divider'
import { NumberField } from '../../widgets/NumberField'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { Tooltip } from '../../widgets/Tooltip'
import { brushState, chooseForRoom, chooseTerrain, roomPaint, useChoice } from '../brush'
import { SavedStamps } from '../savedStamps/SavedStamps'
import { offersStacking, toolSettingsState } from '../toolSettings'
import { describePaint } from './describePaint'
import { PaintPreview } from './PaintPreview'

export function TurnButtons(): ReactNode {
  return (
    <>
      <CommandButton id="edit.flipX" />
      <CommandButton id="edit.flipY" />
      <CommandButton id="edit.anticlockwise" />
      <CommandButton id="edit.clockwise" />
    </>
  )
}

/** Shown only in a level that has terrain to close off. */
export function CloseTerrainOption(): ReactNode {
  const [closes, setCloses] = useSetting(toolSettingsState, 'closeTerrain')
  const tilesets = useLevel((level) => level.tilesets)
  if (ownTerrainSets(tilesets).length === 0) return null
  return <Checkbox label="Close terrain edges" checked={closes} onChange={setCloses} />
}

function StackOption(): ReactNode {
  const [stacks, setStacks] = useSetting(toolSettingsState, 'stackTiles')
  const paintsValues = useEditorState(brushState, ({ stamp }) => stamp.tilesets.some(holdsValues))
  if (!useLevel(offersStacking) || paintsValues) return null
  return <Checkbox label="Stack tiles" checked={stacks} onChange={setStacks} />
}

const MAX_REPEAT = 32

export function SymmetryOptions(): ReactNode {
  const [repeat, setRepeat] = useSetting(brushState, 'repeat')
  const wrap = useLevel((level) => level.wrap)
  return (
    <>
      <CommandButton id="brush.mirrorX" />
      <CommandButton id="brush.mirrorY" />
      {wrap && (
        <NumberField
          label="Repeat around the level"
          prefix="Repeat"
          title="Paints each stroke this many times, evenly around the level"
          width={88}
          integer
          min={1}
          max={MAX_REPEAT}
          value={repeat}
          onCommit={setRepeat}
        />
      )}
    </>
  )
}

export function StampOptions(): ReactNode {
  return (
    <>
      <PaintPreview />
      <SavedStamps />
      <TurnButtons />
      <CommandButton id="brush.random" />
      <Divider />
      <SymmetryOptions />
      <CloseTerrainOption />
      <StackOption />
    </>
  )
}

const SHAPE_STYLES = [
  { value: 'filled', label: 'Filled' },
  { value: 'outline', label: 'Outline' },
] as const

export function ShapeOptions(): ReactNode {
  const [style, setStyle] = useSetting(toolSettingsState, 'shapeStyle')
  return (
    <>
      <Segmented label="Shape style" value={style} options={SHAPE_STYLES} onChange={setStyle} />
      <Divider />
      <StampOptions />
    </>
  )
}

const MAX_ERASER_SIZE = 32

export function EraserOptions(): ReactNode {
  const [size, setSize] = useSetting(toolSettingsState, 'eraserSize')
  return (
    <>
      <NumberField
        label="Eraser size"
        prefix="Size"
        width={80}
        integer
        min={1}
        max={MAX_ERASER_SIZE}
        value={size}
        onCommit={setSize}
      />
      <CloseTerrainOption />
      <Divider />
      <SymmetryOptions />
    </>
  )
}

const ROOM_CAPTIONS = { wall: 'Sides', floor: 'Inside' }

/** Tiles that have no role yet can still be made a room's wall or floor here. */
function PartButton({ part }: { readonly part: keyof typeof ROOM_CAPTIONS }): ReactNode {
  const editor = useEditor()
  // Which paint it is follows the roles in the tilesets.
  useLevel((level) => level.tilesets)
  const paint = roomPaint(editor, part, useEditorState(brushState))
  return (
    <Tooltip label={`Use the chosen tiles for the room's ${part}`}>
      <Button
        onClick={() => chooseForRoom(editor, part)}
      >{`${ROOM_CAPTIONS[part]}: ${describePaint(paint)}`}</Button>
    </Tooltip>
  )
}

export function RoomOptions(): ReactNode {
  return (
    <>
      <PartButton part="wall" />
      <PartButton part="floor" />
      <CommandButton id="brush.random" />
      <Divider />
      <SymmetryOptions />
      <CloseTerrainOption />
    </>
  )
}

export function TerrainOptions(): ReactNode {
  const editor = useEditor()
  const tilesets = useLevel((level) => level.tilesets)
  const held = useEditorState(brushState, (brush) => brush.terrain)
  const chosen = useChoice().terrain
  const terrains = [...tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT), BUILT_IN_TILESET].flatMap(
    (tileset) =>
      tileset.wangSets.flatMap(({ colors }, wangSetIndex) =>
        colors.map(
          (_, i) => ({ kind: 'terrain', tilesets: [tileset], wangSetIndex, colour: i + 1 }) as const,
        ),
      ),
  )
  const index = terrains.findIndex(
    ({ tilesets: [{ slot }], wangSetIndex, colour }) =>
      slot === chosen?.slot && wangSetIndex === chosen.wangSetIndex && colour === chosen.colour,
  )
  const options = terrains.map((terrain, value) => ({ value, label: describePaint(terrain) }))
  function choose(value: number): void {
    const terrain = terrains[value]
    if (terrain) chooseTerrain(editor, terrain.tilesets[0].slot, terrain.wangSetIndex, terrain.colour)
  }
  return (
    <>
      <Select
        label="Terrain to paint"
        width={220}
        value={index}
        options={index < 0 ? [{ value: index, label: describePaint(held) }, ...options] : options}
        onChange={choose}
      />
      <Divider />
      <SymmetryOptions />
      <CloseTerrainOption />
    </>
  )
}
