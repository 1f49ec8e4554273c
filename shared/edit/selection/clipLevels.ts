/** A clip as small levels, so that the file format and its checks can carry it. */
import { createLevel } from '../../level/createLevel'
import { ownGridsOf, withGrids } from '../../level/grids'
import type { LayerGrid } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { defined } from '../../plainValues'
import { levelToStamp, stampToLevel } from '../paint/savedStamps'
import type { Clip, GridClip } from './clip'

/** The cells that were taken from one grid. */
export interface ClipPart<Held = Level> {
  readonly cells: Held
  /** Its heights are the clip's mask. */
  readonly mask: Held
  readonly hasOwnGrids: boolean
  /** On all but the first part, which is on the level's own grid. */
  readonly grid?: LayerGrid
}

function partOf(clip: Clip & Partial<GridClip>): ClipPart {
  const { width, height, ownGrids = new Map(), mask, grid } = clip
  return defined({
    cells: withGrids(stampToLevel(clip, 'Cells'), ownGrids),
    mask: createLevel({ width, height, layers: [], heights: mask }),
    hasOwnGrids: ownGrids.size > 0,
    grid,
  })
}

function clipOfPart({ cells, mask, hasOwnGrids }: ClipPart): Clip {
  const ownGrids = hasOwnGrids ? ownGridsOf(cells) : new Map()
  // Each of a clip's planes came from a layer, even if that has no name.
  const planes = layersOfType(cells, 'tiles').map(({ layer }) => ({ cells: layer.cells, from: layer }))
  return {
    ...levelToStamp(cells),
    planes,
    corner: cells.origin,
    mask: mask.heights,
    ownGrids,
    otherGrids: [],
  }
}

export const clipToLevels = (clip: Clip): ClipPart[] => [clip, ...(clip.otherGrids ?? [])].map(partOf)

export function levelsToClip(first: ClipPart, others: readonly ClipPart[]): Clip {
  const otherGrids = others.flatMap((part) => (part.grid ? { ...clipOfPart(part), grid: part.grid } : []))
  return { ...clipOfPart(first), otherGrids }
}
