import { withoutFlips, type Cell } from '../../level/cell'
import { DEFAULT_LIGHT, SIDE_VIEW_LIGHT } from '../../level/createLevel'
import type { Size } from '../../level/geometry'
import { heroTilesFrom, type HeroPose } from '../../level/heroTiles'
import type { Level } from '../../level/level'
import { takeOffSpeed, TOWER_PHYSICS, type Measures, type Physics } from '../../level/physics'
import { sizeOfHero } from '../../level/sizeOfHero'
import { sameJson } from '../../plainValues'

const STEP_SECONDS = 1 / 60
const BISECTIONS = 50
const MAX_GRAVITY = 10_000
/** The share of a jump's time that its height may take at the fastest fall. */
const LONGEST_FALL = 0.4
/** A body is a little smaller than its picture, so that it fits through a gap of its own size. */
const BODY_SHARE = { width: 0.8, height: 0.9 }

/** For an ordinary platformer: square cells, and a body that fits through a gap of one. */
export const SQUARE_PHYSICS: Measures = {
  ...TOWER_PHYSICS,
  cellWidth: 1,
  bodyWidth: BODY_SHARE.width,
  bodyHeight: BODY_SHARE.height,
  runSpeed: 6,
}

/** In tiles: how high the feet rise, and how far they go at a full run before they are as low again. */
export interface Jump {
  readonly height: number
  readonly distance: number
}

const tidy = (value: number): number => Number(value.toPrecision(5))

export function jumpOf(physics: Physics): Jump {
  const { gravity, maxFallSpeed, runSpeed, cellWidth, cellHeight } = physics
  // Each step moves by the old speed before gravity slows it, as if the jump were half a step's gravity faster.
  const speed = takeOffSpeed(physics) + (gravity * STEP_SECONDS) / 2
  const peak = speed ** 2 / (2 * gravity)
  const freeFall = Math.min(peak, maxFallSpeed ** 2 / (2 * gravity))
  const seconds = speed / gravity + Math.sqrt((2 * freeFall) / gravity) + (peak - freeFall) / maxFallSpeed
  return { height: peak / cellHeight, distance: (seconds * runSpeed) / cellWidth }
}

function withTakeOff(physics: Physics, jumpSpeed: number): Physics {
  return { ...physics, jumpSpeed, uncappedJump: jumpSpeed > physics.maxFallSpeed || undefined }
}

/** Finds the gravity and the speed for a jump, and raises a fastest fall that would leave no time to rise in. */
export function withJump(given: Physics, { height, distance }: Jump): Physics {
  const seconds = (distance * given.cellWidth) / given.runSpeed
  const neededFall = Math.ceil((height * given.cellHeight) / (LONGEST_FALL * seconds))
  const physics = { ...given, maxFallSpeed: Math.max(given.maxFallSpeed, neededFall) }
  const under = (gravity: number): Physics => {
    const speed = Math.sqrt(2 * gravity * height * physics.cellHeight) - (gravity * STEP_SECONDS) / 2
    return withTakeOff({ ...physics, gravity: tidy(gravity) }, tidy(speed))
  }
  // Under more than this, the rise would be over in a step.
  let [low, high] = [0, Math.min(MAX_GRAVITY, (height * physics.cellHeight) / STEP_SECONDS ** 2)]
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + high) / 2
    if (jumpOf(under(middle)).distance > distance) low = middle
    else high = middle
  }
  return under(high)
}

/** A jump's speed is just what was asked for, whatever the fastest fall is or becomes. */
export function withMeasure(physics: Physics, name: keyof Measures, value: number): Physics {
  const changed = { ...physics, [name]: value }
  if (name === 'jumpSpeed') return withTakeOff(changed, value)
  return name === 'maxFallSpeed' ? withTakeOff(changed, takeOffSpeed(physics)) : changed
}

/**
 * Gives cells the shape of the level's tiles, and the body the size of a picture in pixels. A hero of more
 * than two tiles makes the cells smaller in metres, so that it runs and jumps as far for its size.
 */
function physicsToFit(level: Level, hero?: Size): Physics {
  const { tileHeight } = level
  const tileWidth = level.layout.kind === 'orthogonal' ? level.tileWidth : tileHeight
  const { width, height } = hero ?? { width: Math.min(tileWidth, tileHeight), height: tileHeight }
  const metresPerPixel = 1 / Math.max(tileHeight, height / 2)
  return {
    ...level.physics,
    ...SQUARE_PHYSICS,
    uncappedJump: undefined,
    cellWidth: tidy(tileWidth * metresPerPixel),
    cellHeight: tidy(tileHeight * metresPerPixel),
    bodyWidth: tidy(width * BODY_SHARE.width * metresPerPixel),
    bodyHeight: tidy(height * BODY_SHARE.height * metresPerPixel),
  }
}

/** The tile for standing also gives a platformer's body its size, and taking it away takes the other poses too. */
export function withHeroTile(level: Level, pose: HeroPose, cell: Cell): Pick<Level, 'heroTiles' | 'physics'> {
  const { physics, tileWidth, tileHeight } = level
  if (pose === 'stand' && !cell) return { physics, heroTiles: undefined }
  const heroTiles = heroTilesFrom((each) => (each === pose ? cell : level.heroTiles?.[each]))
  if (pose !== 'stand' || level.mode !== 'platform') return { physics, heroTiles }
  const { width, height } = sizeOfHero(level, cell)
  // On a tower, columns are wider than a picture is drawn.
  const metresPerPixel = physics.cellHeight / tileHeight
  const bodyWidth = tidy(width * BODY_SHARE.width * Math.min(metresPerPixel, physics.cellWidth / tileWidth))
  const bodyHeight = tidy(height * BODY_SHARE.height * metresPerPixel)
  return { heroTiles, physics: { ...physics, bodyWidth, bodyHeight } }
}

/** The size is in pixels. */
export interface OwnHero extends Size {
  readonly cell?: Cell
}

/**
 * Makes a level a platformer: lit from above, over a pit, with cells and a hero to match its tiles. Physics that
 * the designer has set stay unless a hero is given, and a tower keeps its own and its ground.
 */
export function asPlatformer(level: Level, hero?: OwnHero): Level {
  const isTower = level.wrap && level.towerColors !== undefined
  const own = level.heroTiles?.stand
  const isNew = level.mode !== 'platform'
  const isUnset = isNew && !isTower && sameJson(level.physics, TOWER_PHYSICS)
  return {
    ...level,
    mode: 'platform',
    ...(isNew && level.light === DEFAULT_LIGHT && { light: SIDE_VIEW_LIGHT }),
    ...(isUnset && { bottomEdge: 'pit' }),
    ...((hero || isUnset) && {
      physics: physicsToFit(level, hero ?? (own ? sizeOfHero(level, own) : undefined)),
    }),
    ...(hero?.cell && { heroTiles: { stand: withoutFlips(hero.cell) } }),
  }
}
