import {
  paintRole,
  stampFromRows,
  terrainOfCell,
  type Paint,
  type Stamp,
  type Terrain,
} from '../../shared/edit/paint/paint'
import { sampleTiles, type SampledTile } from '../../shared/edit/paint/sampleTiles'
import { BUILT_IN_SLOT, isBuiltIn, isOwnArt } from '../../shared/level/builtInTiles'
import { makeCell, slotOf, withoutFlips, type Cell } from '../../shared/level/cell'
import { layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import type { Role } from '../../shared/level/role'
import type { Tileset } from '../../shared/level/tileset'
import { holdsValues } from '../../shared/level/values'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { brushState, type Brush } from './brush'
import { hold } from './heldPaint'

type StartingPaint = Pick<Brush, 'stamp' | 'terrain' | 'startingRoom'>

function commonest(tiles: readonly SampledTile[], wanted: Role): Cell | undefined {
  return tiles.filter(({ role }) => role === wanted).toSorted((a, b) => b.count - a.count)[0]?.cell
}

function firstWallTile(tilesets: readonly Tileset[]): Cell | undefined {
  for (const { slot, tiles } of tilesets) {
    const id = Object.keys(tiles).find((key) => tiles[Number(key)]!.role === 'wall')
    if (id !== undefined) return makeCell(slot, Number(id))
  }
  return undefined
}

function firstTerrain(tilesets: readonly Tileset[]): Terrain | undefined {
  for (const tileset of tilesets) {
    const wangSetIndex = tileset.wangSets.findIndex(({ colors }) => colors.length > 0)
    if (wangSetIndex >= 0) return { kind: 'terrain', tilesets: [tileset], wangSetIndex, colour: 1 }
  }
  return undefined
}

/** For a level that is made of objects. */
function firstObjectTile(level: Level, own: readonly Tileset[]): SampledTile[] {
  for (const { layer } of layersOfType(level, 'objects')) {
    for (const object of layer.objects) {
      if (object.shape === 'tile' && own.some(({ slot }) => slot === slotOf(object.cell)))
        return [{ cell: withoutFlips(object.cell), role: 'none', count: 1 }]
    }
  }
  return []
}

/** What the level is drawn with decides, since it may list the built-in tileset without using it. */
function startingPaint(editor: Editor, level: Level): StartingPaint {
  const { stamp, terrain, startingRoom } = brushState.initial()
  const builtIn = { stamp, terrain, startingRoom }
  const own = level.tilesets.filter((tileset) => isOwnArt(tileset) || holdsValues(tileset))
  if (own.length === 0) return builtIn
  const painted = sampleTiles(level)
  const sample = painted.length > 0 ? painted : firstObjectTile(level, own)
  const drawn = sample.filter(({ cell }) => own.some(({ slot }) => slot === slotOf(cell)))
  if (drawn.length === 0 && level.tilesets.some(({ slot }) => slot === BUILT_IN_SLOT)) return builtIn

  const stampOf = (cell: Cell): Stamp => hold(editor, stampFromRows([[cell]], own))
  function wallOf(cell: Cell): Paint {
    const joining = terrainOfCell(level, cell)
    return joining && paintRole(joining) === 'wall' ? hold(editor, joining) : stampOf(cell)
  }

  const floor = commonest(drawn, 'floor')
  const markedWall = commonest(drawn, 'wall') ?? firstWallTile(own)
  const wall = markedWall ?? (drawn.find(({ cell }) => cell !== floor) ?? drawn[0])?.cell
  const keepsBuiltInRoom = !markedWall && sample.some(({ cell, role }) => role === 'wall' && isBuiltIn(cell))
  const ownTerrain = (markedWall && terrainOfCell(level, markedWall)) || firstTerrain(own)
  return {
    stamp: drawn[0] ? stampOf(drawn[0].cell) : stamp,
    terrain: ownTerrain ? hold(editor, ownTerrain) : terrain,
    startingRoom: keepsBuiltInRoom
      ? startingRoom
      : { wall: wall ? wallOf(wall) : startingRoom.wall, floor: floor ? stampOf(floor) : startingRoom.floor },
  }
}

/**
 * Until the user chooses, each tool holds art of the level in front, so that a first click adds no tileset. It is
 * offered again when tilesets change, since roles and terrains may have been added.
 */
export function offerStartingPaint(editor: Editor): void {
  let offered: StartingPaint = editor.get(brushState)
  let offeredFor: { readonly id: string; readonly tilesets: readonly Tileset[] } | undefined
  editor.watch(documentsState, () => {
    const [id, level] = [editor.documents.state.activeId, editor.level]
    if (id === offeredFor?.id && level.tilesets === offeredFor.tilesets) return
    offeredFor = { id, tilesets: level.tilesets }
    const [{ stamp, terrain }, before] = [editor.get(brushState), offered]
    offered = startingPaint(editor, level)
    editor.set(brushState, {
      stamp: stamp === before.stamp ? offered.stamp : stamp,
      terrain: terrain === before.terrain ? offered.terrain : terrain,
      startingRoom: offered.startingRoom,
    })
  })
}
