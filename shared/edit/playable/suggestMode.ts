import { getCell, type CellGrid } from '../../level/cellGrid'
import { boundsOfPoints } from '../../level/geometry'
import { allObjects, layersOfType } from '../../level/layerTree'
import type { Level, PlayMode } from '../../level/level'
import { outlineInLevel } from '../../level/objectCover'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { anyOf, hintOfName, wordsOf } from './roleWords'
import { coverageOf, hasParallax, nameOfTile, type Survey } from './survey'

export interface ModeHint {
  readonly mode: PlayMode
  readonly reason: string
}

const SIDE_WORDS = anyOf(
  'platform, ladder, sky, cloud, parallax, jump, one way, slope, spring, gravity, friction',
)
const TOP_WORDS = anyOf('floor, roof, fringe, overhead, wall top, top down, road, walkable, furniture')

function namesIn({ layers, tiles, classes }: Survey): string[] {
  const owners = [...layers.flatMap(({ objects }) => objects), ...tiles.map(({ tile }) => tile)]
  const names = [
    ...layers.map(({ placed }) => placed.layer.name),
    ...classes.map(({ name }) => name),
    ...tiles.map(({ tile }) => nameOfTile(tile) ?? ''),
    ...owners.flatMap(({ properties }) => properties.map(({ name }) => name)),
  ]
  return [...new Set(names)].map(wordsOf)
}

/** The layers that would be solid, seen from the side. */
function terrainOf(level: Level): CellGrid[] {
  return layersOfType(level, 'tiles')
    .filter(({ layer, role }) => (role ?? hintOfName(layer.name, 'platform')?.role) !== 'none')
    .map(({ layer }) => cellsOnLevelGrid(level, layer))
}

/** For each small object, whether it has terrain under its feet and none behind it. */
function footings(level: Level): boolean[] {
  const terrain = terrainOf(level)
  const isFilled = (x: number, y: number): boolean =>
    terrain.some((cells) => getCell(cells, Math.floor(x / level.tileWidth), Math.floor(y / level.tileHeight)))
  return allObjects(level)
    .map((object) => boundsOfPoints(outlineInLevel(level, object)))
    .filter(({ height }) => height <= 4 * level.tileHeight)
    .map(
      ({ x, y, width, height }) =>
        isFilled(x + width / 2, y + height + 1) && !isFilled(x + width / 2, y + height - 1),
    )
}

/** Terrain that lies low, with nothing over it. */
function hasSky(level: Level): boolean {
  const terrain = terrainOf(level)
  const filledIn = (y: number): number =>
    Array.from({ length: level.width }, (_, x) => x).filter((x) =>
      terrain.some((cells) => getCell(cells, x, y)),
    ).length
  return filledIn(0) < level.width / 4 && filledIn(level.height - 1) > level.width / 2
}

/** Weighs what speaks for a view from the side against what speaks for one from above. */
export function suggestMode(survey: Survey): ModeHint {
  const { levels, layers } = survey
  if (levels.some(({ layout }) => layout.kind !== 'orthogonal'))
    return { mode: 'walk', reason: 'Its cells are diamonds or hexagons.' }
  const names = namesIn(survey)
  const wordsFor = (pattern: RegExp): string[] => [
    ...new Set(names.flatMap((name) => pattern.exec(name)?.[0] ?? [])),
  ]
  const standing = levels.flatMap(footings)
  const isCovered = layers.some(
    (use) =>
      use.placed.layer.type === 'tiles' &&
      coverageOf(use) > 0.9 &&
      hintOfName(use.placed.layer.name, 'platform')?.role !== 'none',
  )
  const votes: (readonly [PlayMode, number, string])[] = [
    ['walk', 0.5, 'Nothing suggests a view from the side.'],
    ['walk', isCovered ? 2.5 : 0, 'Its ground covers the whole map, as if seen from above.'],
    [
      'platform',
      standing.filter(Boolean).length > standing.length / 2 ? 3 : 0,
      'Its objects stand on top of its tiles.',
    ],
    ['platform', layers.some(hasParallax) ? 2 : 0, 'It has a parallax backdrop.'],
    ['platform', levels.some(hasSky) ? 2 : 0, 'It has ground below and sky above.'],
    ...wordsFor(SIDE_WORDS).map((word) => ['platform', 1.5, `It speaks of “${word}”.`] as const),
    ...wordsFor(TOP_WORDS).map((word) => ['walk', 1, `It speaks of “${word}”.`] as const),
  ]
  const lead = votes.reduce((sum, [mode, weight]) => sum + (mode === 'platform' ? weight : -weight), 0)
  const mode = lead > 0 ? 'platform' : 'walk'
  const [best] = votes.filter((vote) => vote[0] === mode).sort((a, b) => b[1] - a[1])
  return { mode, reason: best![2] }
}
