import { stampFromRows } from '../../shared/edit/paint'
import { BUILT_IN_SLOT } from '../../shared/level/builtInTiles'
import { withoutFlips, type Cell } from '../../shared/level/cell'
import { layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { useBrush, type Brush } from './brush'
import { currentLevel, useDocuments } from './documents'
import { hold } from './heldPaint'

type StartingPaint = Pick<Brush, 'stamp' | 'terrain'>

/** From the topmost layer that has one, which is where painting starts. */
function someTile(level: Level): Cell | undefined {
  for (const { layer } of layersOfType(level, 'tiles')
    .filter(({ visible }) => visible)
    .toReversed()) {
    const chunk = layer.cells.bands.flat().find(Boolean)
    if (chunk) return withoutFlips(chunk.find(Boolean)!)
  }
  return undefined
}

function startingPaint(level: Level): StartingPaint {
  const { stamp, terrain } = useBrush.getInitialState()
  const { tilesets } = level
  if (tilesets.some(({ slot, missing }) => slot === BUILT_IN_SLOT || missing)) return { stamp, terrain }
  const tile = someTile(level)
  const withTerrain = tilesets.find(({ wangSets }) => wangSets[0]?.colors[0])
  return {
    stamp: tile ? hold(stampFromRows([[tile]], tilesets)) : stamp,
    terrain: withTerrain ? hold({ ...terrain, tilesets: [withTerrain] }) : terrain,
  }
}

/** Until the user chooses, the brush holds art of the level in front, so that a first click adds no tileset. */
export function offerStartingPaint(): void {
  let offered: StartingPaint = useBrush.getInitialState()
  function offer(): void {
    const { stamp, terrain } = useBrush.getState()
    if (stamp !== offered.stamp || terrain !== offered.terrain) return
    offered = startingPaint(currentLevel())
    useBrush.setState(offered)
  }
  useDocuments.subscribe(({ activeId }, before) => activeId !== before.activeId && offer())
  offer()
}
