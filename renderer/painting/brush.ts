import { useMemo } from 'react'
import { NO_SYMMETRY, type Symmetry } from '../../shared/edit/cells/symmetry'
import {
  cellsOfStamp,
  paintRole,
  simplifyPaint,
  stampFromRows,
  tilesetInSlot,
  type Paint,
  type Stamp,
  type Terrain,
} from '../../shared/edit/paint/paint'
import type { RoomPaints } from '../../shared/edit/paint/paintRoom'
import { adoptTilesets, counterpartOf } from '../../shared/edit/tilesets/adoptTilesets'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, builtInCell, materialOf } from '../../shared/level/builtInTiles'
import { makeCell, slotOf, withoutFlips, type Cell } from '../../shared/level/cell'
import type { Level } from '../../shared/level/level'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { useEditor, useEditorState, useLevel } from '../editor/useEditor'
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

const WALL_TERRAIN = builtInTerrain(0)

export const brushState = defineState<Brush>(() => ({
  stamp: WALL,
  terrain: WALL_TERRAIN,
  uses: 'stamp',
  random: false,
  recent: [],
  startingRoom: { wall: WALL, floor: stampFromRows([[builtInCell('floor')]], []) },
  ...NO_SYMMETRY,
}))

const FREEHAND_TOOLS = { stamp: 'brush', terrain: 'terrain' } as const

export function currentPaint(editor: Editor, brush: Brush = editor.get(brushState)): Held<Paint> {
  return refreshed(editor, brush[brush.uses])
}

function latestFor(
  editor: Editor,
  recent: readonly RecentPaint[],
  wanted: keyof RoomPaints,
): RecentPaint | undefined {
  return recent.find(({ paint, part }) => (part ?? paintRole(refreshed(editor, paint))) === wanted)
}

export function roomPaint(
  editor: Editor,
  part: keyof RoomPaints,
  { recent, startingRoom }: Brush = editor.get(brushState),
): Paint {
  return refreshed(editor, latestFor(editor, recent, part)?.paint ?? startingRoom[part])
}

/** The room's wall and floor are kept however long ago they were chosen. */
function withLatest(editor: Editor, latest: RecentPaint): RecentPaint[] {
  const recent = [latest, ...editor.get(brushState).recent]
  const inUse = [latestFor(editor, recent, 'wall'), latestFor(editor, recent, 'floor')]
  return recent.filter((entry, i) => i < MAX_RECENT || inUse.includes(entry))
}

/** Makes the paint in hand one part of rooms, and leaves the other part as it was before that was chosen. */
export function chooseForRoom(editor: Editor, part: keyof RoomPaints): void {
  const brush = editor.get(brushState)
  const paint = brush[brush.uses]
  editor.set(brushState, { recent: brush.recent.filter((entry) => entry.part || entry.paint !== paint) })
  editor.set(brushState, { recent: withLatest(editor, { paint, part }) })
}

export function choosePaint(editor: Editor, chosen: Paint): void {
  const paint = hold(editor, chosen)
  editor.set(brushState, { [paint.kind]: paint, uses: paint.kind, recent: withLatest(editor, { paint }) })
  const keepsTool = editor.tools.active.takesPaint?.(editor, paint)
  if (!keepsTool) editor.tools.choose(FREEHAND_TOOLS[paint.kind])
}

/**
 * Takes cells of the current level's tilesets or the built-in one as the stamp, and readies the brush unless
 * another painting tool is active. `random` switches random painting on or off; without it, it stays as it is.
 */
export function chooseTiles(
  editor: Editor,
  rows: readonly (readonly Cell[])[],
  options: { random?: boolean } = {},
): void {
  editor.set(brushState, { random: options.random ?? editor.get(brushState).random })
  const [cell = 0, ...others] = rows.flat()
  const wangSetIndex = BUILT_IN_TILESET.wangSets.findIndex(
    ({ tileId }) => tileId === materialOf(cell)?.tileId,
  )
  // A built-in wall or water is a terrain as well, so the terrain tool goes on with it.
  if (wangSetIndex >= 0 && others.length === 0)
    editor.set(brushState, { terrain: builtInTerrain(wangSetIndex) })
  choosePaint(editor, stampFromRows(rows, editor.level.tilesets))
}

/** `colour` counts from 1, as in a Wang id. */
export function chooseTerrain(editor: Editor, slot: number, wangSetIndex: number, colour: number): void {
  const tileset = tilesetInSlot(editor.level.tilesets, slot)
  if (!tileset?.wangSets[wangSetIndex]?.colors[colour - 1]) return
  choosePaint(editor, { kind: 'terrain', tilesets: [tileset], wangSetIndex, colour })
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
  const editor = useEditor()
  const paint = useEditorState(brushState, (brush): Paint => brush[brush.uses])
  const tilesets = useLevel((level) => level.tilesets)
  return useMemo(
    () => choiceOf(refreshed(editor, paint), { ...editor.level, tilesets }),
    [paint, tilesets, editor],
  )
}
