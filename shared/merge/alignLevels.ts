import { setBoard } from '../edit/levels/setBoard'
import { setTileSize } from '../edit/levels/setTileSize'
import { factsOf } from '../formats/tiled/facts'
import { ownGridsOf } from '../level/grids'
import { allObjects } from '../level/layerTree'
import type { Level } from '../level/level'
import { sameJson } from '../plainValues'
import { alignExtents, giveUpAligning, withLayersOf } from './alignExtents'
import { alignTilesets } from './alignTilesets'
import { mapSides, otherSide, SIDES, type Side, type Sides } from './conflict'
import { findReshaping } from './findReshaping'
import { markOf } from './landmarks'
import { newLinks } from './links'
import { matchLayers, matchObjects, type Guesses, type Matched } from './matchIds'
import type { Unsure } from './mergeLayers'
import type { Referee } from './Referee'
import { reshaped, sameSize } from './reshaping'
import { sameContent } from './sameContent'

const NO_GUESSES: Record<Side, Guesses> = { ours: new Map(), theirs: new Map() }

/** Without the stagger's index, which a resize changes too. */
const boardOf = ({ layout, tileWidth, tileHeight }: Level): unknown => [
  { ...layout, staggerIndex: null },
  tileWidth,
  tileHeight,
]

/** Where one side changed the cells' size or layout and its objects stayed on their cells, so do the other side's. */
function alignBoards(levels: Sides<Level>): Sides<Level> {
  const changers = SIDES.filter((side) => !sameJson(boardOf(levels[side]), boardOf(levels.base)))
  if (changers.length !== 1) return levels
  const changed = levels[changers[0]!]
  const size = { width: changed.tileWidth, height: changed.tileHeight }
  const carried = mapSides(levels, (level) => {
    const scaled = setTileSize(level, size)
    return sameJson(boardOf(scaled), boardOf(changed)) ? scaled : setBoard(level, changed)
  })
  const marks = new Set(allObjects(changed).map(markOf))
  const countInPlace = ({ base }: Sides<Level>): number =>
    allObjects(base).filter((object) => marks.has(markOf(object))).length
  return countInPlace(carried) >= countInPlace(levels) ? carried : levels
}

const contentOf = (level: Level): unknown => [
  level.origin,
  level.layout,
  level.layers,
  ...ownGridsOf(level).values(),
]
const sameLayers = (a: Level, b: Level): boolean => sameSize(a, b) && sameContent(contentOf(a), contentOf(b))

/**
 * The three levels with their tiles, layers, cells and objects lined up. `sharesIds` says that they were
 * edited from one reading, so that even ids which no file stated hold.
 */
export function alignLevels(
  given: Sides<Level>,
  sharesIds: boolean,
  referee: Referee,
): { levels: Sides<Level>; unsure: Unsure } {
  const tiled = alignBoards(alignTilesets(given))
  const { base } = tiled
  const matchBoth = (
    match: (side: Side) => Matched,
    from: Sides<Level>,
  ): [Sides<Level>, Record<Side, Guesses>] => {
    if (sharesIds) return [from, NO_GUESSES]
    const [ours, theirs] = [match('ours'), match('theirs')]
    return [
      { base, ours: ours.level, theirs: theirs.level },
      { ours: ours.guesses, theirs: theirs.guesses },
    ]
  }
  const [layered, layers] = matchBoth((side) => matchLayers(base, tiled[side]), tiled)

  // With one side's layers to take, it doesn't matter how they came about.
  const idle = sameLayers(layered.ours, layered.theirs)
    ? 'theirs'
    : SIDES.find((side) => sameLayers(layered[side], base) && newLinks(base, layered[side]).length === 0)
  const isInfinite = [base, tiled.ours, tiled.theirs].some(
    (level) => factsOf(level).infinite || level.origin.x || level.origin.y,
  )
  const [ours, theirs] = SIDES.map((side) =>
    idle && sameSize(layered[side], base) ? undefined : findReshaping(base, layered[side], isInfinite),
  )
  const [matched, objects] = matchBoth((side) => {
    const finding = { ours, theirs }[side]
    return matchObjects(base, finding ? reshaped(base, finding.reshaping) : base, layered[side])
  }, layered)
  if (idle) {
    const busy = otherSide(idle)
    return {
      levels: sameSize(base, matched[busy]) ? matched : withLayersOf(matched, busy),
      unsure: { layers: NO_GUESSES, objects: NO_GUESSES },
    }
  }
  const levels =
    ours && theirs ? alignExtents(matched, { ours, theirs }, referee) : giveUpAligning(matched, referee)
  return { levels, unsure: { layers, objects } }
}
