import type { PlayMode } from '../../level/level'
import { ROLE_BIT, THING_BITS, type Role } from '../../level/role'
import { stockOf } from '../../play/session/stockOf'
import { groupTiles, type Sorted } from './groupTiles'
import { anyOf, hintOfName, sharedHint, wordsOf, type Hint } from './roleWords'
import { keyedWith } from './suggestProperties'
import { coverageOf, hasParallax, type ClassUse, type LayerUse, type Survey, type TileUse } from './survey'

export interface TileGroup {
  readonly name: string
  readonly tiles: readonly TileUse[]
}

export interface Suggestions {
  /** By the key of a layer, a tile or a class. */
  readonly hints: ReadonlyMap<string, Hint>
  readonly groups: readonly TileGroup[]
}

const CAST = anyOf('character, actor, player, hero')
const isThing = (role: Role | undefined): boolean => (ROLE_BIT[role ?? 'none'] & THING_BITS) !== 0

function hintOfLayer(use: LayerUse, mode: PlayMode): Hint | undefined {
  const { layer, groups, opacity, visible } = use.placed
  if (use.dressed > 0) return undefined
  if (hasParallax(use)) return { role: 'none', reason: 'Scrolls as a backdrop' }
  const named = [layer, ...groups.toReversed()].map(({ name }) => hintOfName(name, mode)).find(Boolean)
  if (layer.type === 'tiles') {
    const isVeil = visible && opacity < 0.8
    return (
      named ?? sharedHint([layer], mode) ?? (isVeil ? { role: 'none', reason: 'Is see-through' } : undefined)
    )
  }
  // Objects that have a class or a tile can say for themselves what they are.
  const areBare = use.objects.every(({ shape, className }) => shape !== 'tile' && !className)
  return areBare ? (sharedHint(use.objects, mode) ?? named) : undefined
}

function hintOfClass({ name, objects }: ClassUse, mode: PlayMode): Hint | undefined {
  return hintOfName(name, mode) ?? sharedHint(objects, mode)
}

/** With no other sign of walls, a view from the side must have them in its fullest layer that has gaps. */
function likeliestTerrain({ layers }: Survey, hints: ReadonlyMap<string, Hint>): LayerUse | undefined {
  return layers
    .filter(
      (use) =>
        use.placed.layer.type === 'tiles' && !use.placed.role && !hints.has(use.key) && coverageOf(use) < 0.9,
    )
    .sort((a, b) => coverageOf(b) - coverageOf(a))[0]
}

/** The lowest rule layer that dresses most of what is painted on no layer. */
function likeliestFloor({ layers }: Survey): LayerUse | undefined {
  const bare =
    1 - Math.max(0, ...layers.filter(({ placed }) => placed.layer.type === 'tiles').map(coverageOf))
  return layers.find(({ dressed, area }) => bare > 0.1 && dressed / area > bare * 0.7)
}

function listGroups(sorted: ReadonlyMap<TileUse, Sorted>, hints: ReadonlyMap<string, Hint>): TileGroup[] {
  const groups = new Map<string, { name: string; tiles: TileUse[] }>()
  for (const [use, { group: name }] of sorted) {
    const key = `${hints.get(use.key)?.role} ${name}`
    if (!groups.get(key)?.tiles.push(use)) groups.set(key, { name, tiles: [use] })
  }
  const isIdle = ({ tiles }: TileGroup): number =>
    Number(['floor', 'none'].includes(hints.get(tiles[0]!.key)?.role ?? 'none'))
  return [...groups.values()].sort((a, b) => isIdle(a) - isIdle(b))
}

/** Suggests roles from names, properties, collision shapes and looks. It changes nothing: the designer confirms. */
export function suggestRoles(survey: Survey, mode: PlayMode): Suggestions {
  const sorted = groupTiles(survey, mode)
  const hints = new Map<string, Hint>()
  function note({ key }: { readonly key: string }, hint: Hint | undefined): void {
    if (hint) hints.set(key, hint)
  }
  const hasRole = (role: Role): boolean => [...hints.values()].some((hint) => hint.role === role)
  for (const [use, { hint }] of sorted) note(use, hint)
  for (const use of survey.classes) note(use, hintOfClass(use, mode))
  for (const use of survey.layers) note(use, hintOfLayer(use, mode))

  const doors = survey.classes.filter(({ key }) => hints.get(key)?.role === 'door')
  for (const use of survey.classes) {
    const door = hints.get(use.key)?.role !== 'door' && doors.find((each) => keyedWith(use, each))
    if (door) note(use, { role: 'key', reason: `Has values that “${door.name}” asks for` })
  }

  const floor = mode === 'walk' && likeliestFloor(survey)
  if (floor) note(floor, { role: 'floor', reason: 'Its rules lay the ground' })
  const terrain = mode === 'platform' && !hasRole('wall') && likeliestTerrain(survey, hints)
  if (terrain) note(terrain, { role: 'wall', reason: 'The fullest layer that has gaps' })

  const statesWalls = survey.tiles.some(({ tile }) => tile.collision)
  for (const use of survey.layers) {
    const hint = hints.get(use.key)
    const tiles = [...use.tiles.keys()]
    if (!hint || hint.role === 'none' || tiles.length === 0) continue
    // A layer's role would override the ladders and coins among its tiles, so its other tiles take the role instead.
    const isMixed = tiles.some(({ key, tile }) => tile.value ?? isThing(tile.role ?? hints.get(key)?.role))
    const leavesItToTiles = hint.role === 'floor' || (statesWalls && tiles.some(({ tile }) => tile.collision))
    if (isMixed || leavesItToTiles) hints.delete(use.key)
    if (!isMixed || leavesItToTiles) continue
    for (const tile of tiles) {
      const own = hints.get(tile.key)?.role
      const isSpokenFor = tile.tile.value ? own && own !== 'floor' : isThing(own)
      if (!isSpokenFor) note(tile, { role: hint.role, reason: `Lies on “${use.placed.layer.name}”` })
    }
  }

  const cast = survey.layers.find(
    ({ placed, objects }) => objects.length === 1 && CAST.test(wordsOf(placed.layer.name)),
  )
  const [lone] = cast?.tiles.keys() ?? []
  const hasStart = (): boolean => hasRole('start') || survey.levels.some((level) => stockOf(level).start > 0)
  if (cast && lone?.count === 1 && !hasStart())
    note(lone, { role: 'start', reason: `The only figure on “${cast.placed.layer.name}”` })
  return { hints, groups: listGroups(sorted, hints) }
}
