import { useMemo } from 'react'
import { create } from 'zustand'
import { NO_SYMMETRY, type Symmetry } from '../../shared/edit/cells/symmetry'
import {
  cellsOfStamp,
  simplifyPaint,
  stampFromRows,
  tilesetInSlot,
  type Paint,
  type Stamp,
  type Terrain,
} from '../../shared/edit/paint/paint'
import { paintRole } from '../../shared/edit/paint/paintRole'
import type { RoomPaints } from '../../shared/edit/paint/paintRoom'
import { adoptTilesets, counterpartOf } from '../../shared/edit/tilesets/adoptTilesets'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, builtInCell, materialOf } from '../../shared/level/builtInTiles'
import { makeCell, slotOf, withoutFlips, type Cell } from '../../shared/level/cell'
import type { Level } from '../../shared/level/level'
import { chooseTool, useActiveTool } from '../editor/activeTool'
import { currentLevel, useLevel } from '../editor/documents/documents'
import { isPlacingTiles } from '../objects/objectSettings'
import { hold, refreshed, type Held } from './heldPaint'

interface RecentPaint {
  readonly paint: Held<Paint>
  /** It was chosen for this part of a room, whatever its role. */
  readonly part?: keyof RoomPaints
}

const MAX_RECENT = 16

export interface Brush extends Symmetry {
  readonly stamp: Held<Stamp>
  readonly terrain: Held<Terrain>
  /** Which of the two was chosen last, and is what shapes and fills are made of. */
  readonly uses: Paint['kind']
  /** Each cell gets one of the stamp's tiles. */
  readonly random: boolean
  /** Latest first. Rooms are made of these, by the roles that they have at the time. */
  readonly recent: readonly RecentPaint[]
  /** What rooms are made of until a wall or a floor is chosen. */
  readonly startingRoom: RoomPaints
}

const WALL = stampFromRows([[builtInCell('wall')]], [])

function builtInTerrain(wangSetIndex: number): Terrain {
  return { kind: 'terrain', tilesets: [BUILT_IN_TILESET], wangSetIndex, colour: 1 }
}

export const useBrush = create<Brush>(() => ({
  stamp: WALL,
  terrain: builtInTerrain(0),
  uses: 'stamp',
  random: false,
  recent: [],
  startingRoom: { wall: WALL, floor: stampFromRows([[builtInCell('floor')]], []) },
  ...NO_SYMMETRY,
}))

const FREEHAND_TOOLS = { stamp: 'brush', terrain: 'terrain' } as const

useActiveTool.subscribe(({ toolId }) => {
  if (toolId === FREEHAND_TOOLS.stamp) useBrush.setState({ uses: 'stamp' })
  if (toolId === FREEHAND_TOOLS.terrain) useBrush.setState({ uses: 'terrain' })
})

export function currentPaint(brush: Brush = useBrush.getState()): Held<Paint> {
  return refreshed(brush[brush.uses])
}

function latestFor(recent: readonly RecentPaint[], wanted: keyof RoomPaints): RecentPaint | undefined {
  return recent.find(({ paint, part }) => (part ?? paintRole(refreshed(paint))) === wanted)
}

export function roomPaint(
  part: keyof RoomPaints,
  { recent, startingRoom }: Brush = useBrush.getState(),
): Paint {
  return refreshed(latestFor(recent, part)?.paint ?? startingRoom[part])
}

/** The room's wall and floor are kept however long ago they were chosen. */
function withLatest(latest: RecentPaint): RecentPaint[] {
  const recent = [latest, ...useBrush.getState().recent]
  const inUse = [latestFor(recent, 'wall'), latestFor(recent, 'floor')]
  return recent.filter((entry, i) => i < MAX_RECENT || inUse.includes(entry))
}

/** Makes the paint in hand one part of rooms, and leaves the other part as it was before that was chosen. */
export function chooseForRoom(part: keyof RoomPaints): void {
  const brush = useBrush.getState()
  const paint = brush[brush.uses]
  useBrush.setState({ recent: brush.recent.filter((entry) => entry.part || entry.paint !== paint) })
  useBrush.setState({ recent: withLatest({ paint, part }) })
}

export function choosePaint(chosen: Paint): void {
  const paint = hold(chosen)
  useBrush.setState({ [paint.kind]: paint, uses: paint.kind, recent: withLatest({ paint }) })
  const keepsTool = useActiveTool.getState().takesAnyPaint || (paint.kind === 'stamp' && isPlacingTiles())
  if (!keepsTool) chooseTool(FREEHAND_TOOLS[paint.kind])
}

/**
 * Takes cells of the current level's tilesets or the built-in one as the stamp, and readies the brush unless
 * another painting tool is active. `random` switches random painting on or off; without it, it stays as it is.
 */
export function chooseTiles(rows: readonly (readonly Cell[])[], options: { random?: boolean } = {}): void {
  useBrush.setState({ random: options.random ?? useBrush.getState().random })
  const [cell = 0, ...others] = rows.flat()
  const wangSetIndex = BUILT_IN_TILESET.wangSets.findIndex(
    ({ tileId }) => tileId === materialOf(cell)?.tileId,
  )
  // A built-in wall or water is a terrain as well, so the terrain tool goes on with it.
  if (wangSetIndex >= 0 && others.length === 0) useBrush.setState({ terrain: builtInTerrain(wangSetIndex) })
  choosePaint(stampFromRows(rows, currentLevel().tilesets))
}

/** `colour` counts from 1, as in a Wang id. */
export function chooseTerrain(slot: number, wangSetIndex: number, colour: number): void {
  const tileset = tilesetInSlot(currentLevel().tilesets, slot)
  if (!tileset?.wangSets[wangSetIndex]?.colors[colour - 1]) return
  choosePaint({ kind: 'terrain', tilesets: [tileset], wangSetIndex, colour })
}

/** What the palette marks, in the current level's slots. */
export interface Choice {
  /** Without flips; a built-in material is named by its first tile. */
  readonly cells: ReadonlySet<Cell>
  readonly terrain: { readonly slot: number; readonly wangSetIndex: number; readonly colour: number } | null
}

export function choiceOf(paint: Paint, level: Level): Choice {
  const slots = new Map(
    paint.tilesets.map((tileset) => [
      tileset.slot,
      tileset.slot === BUILT_IN_SLOT ? BUILT_IN_SLOT : counterpartOf(tileset, level)?.slot,
    ]),
  )
  const known = paint.tilesets.filter(({ slot }) => slots.get(slot))
  const { translate } = adoptTilesets(level, known)
  const simple = simplifyPaint(paint)
  const cells = (simple.kind === 'stamp' ? cellsOfStamp(simple) : [])
    .filter((cell) => slots.get(slotOf(cell)))
    .map((cell) => {
      const material = materialOf(cell)
      return material ? makeCell(BUILT_IN_SLOT, material.tileId) : withoutFlips(translate(cell))
    })
  const slot = known[0] && slots.get(known[0].slot)
  return {
    cells: new Set(cells),
    terrain:
      paint.kind === 'terrain' && slot
        ? { slot, wangSetIndex: paint.wangSetIndex, colour: paint.colour }
        : null,
  }
}

export function useChoice(): Choice {
  const paint = useBrush((brush): Paint => brush[brush.uses])
  const tilesets = useLevel((level) => level.tilesets)
  return useMemo(() => choiceOf(refreshed(paint), { ...currentLevel(), tilesets }), [paint, tilesets])
}
