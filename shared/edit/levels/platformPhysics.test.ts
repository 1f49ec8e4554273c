import { expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { createLevel, DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { TOWER_PHYSICS } from '../../level/physics'
import { asPlatformer, jumpOf, SQUARE_PHYSICS, withHeroTile, withJump, withMeasure } from './platformPhysics'
import { startingLevel } from './startingLevel'

const SIZE = { width: 8, height: 8 }

test('the tower’s jump peaks at 3 rows, and the fastest fall caps a stronger one that was stored', () => {
  expect(jumpOf(TOWER_PHYSICS).height).toBeCloseTo(3, 1)
  expect(jumpOf({ ...TOWER_PHYSICS, jumpSpeed: 30 }).height).toBeCloseTo(4.3, 1)
})

test.each([
  { height: 1, distance: 2 },
  { height: 4.5, distance: 6 },
  { height: 12, distance: 9 },
  { height: 10, distance: 3 },
  { height: 20, distance: 6 },
])('a jump is as high and as long as it was set: %o', (jump) => {
  const { height, distance } = jumpOf(withJump(SQUARE_PHYSICS, jump))
  expect(height).toBeCloseTo(jump.height, 2)
  expect(distance).toBeCloseTo(jump.distance, 2)
})

test('a slower or faster fall leaves the height of the jump alone', () => {
  for (const physics of [TOWER_PHYSICS, { ...TOWER_PHYSICS, jumpSpeed: 30 }]) {
    for (const fall of [4, 60])
      expect(jumpOf(withMeasure(physics, 'maxFallSpeed', fall)).height).toBe(jumpOf(physics).height)
  }
})

test('a jump that is set faster than the fastest fall isn’t capped', () => {
  expect(jumpOf(withMeasure(TOWER_PHYSICS, 'jumpSpeed', 30)).height).toBeCloseTo(11.7, 1)
})

test('the tile for standing gives the body its size, and the others leave it alone', () => {
  const level = asPlatformer(createLevel(SIZE), { width: 64, height: 64 })
  const tile = builtInCell('slime')
  expect(withHeroTile(level, 'stand', tile)).toEqual({ heroTiles: { stand: tile }, physics: SQUARE_PHYSICS })
  expect(withHeroTile(level, 'run', tile).physics).toBe(level.physics)
})

test('square tiles give square cells, a hero of one tile and a pit', () => {
  for (const level of [asPlatformer(createLevel(SIZE)), startingLevel('platformer', { ...SIZE, name: 'A' })])
    expect(level).toMatchObject({ mode: 'platform', physics: SQUARE_PHYSICS, bottomEdge: 'pit' })
})

test('a large hero has its own size, and a jump to match', () => {
  const { physics, heroTiles } = asPlatformer(createLevel(SIZE), { width: 128, height: 160, cell: 5 })
  expect(physics.cellWidth).toBe(physics.cellHeight)
  expect(physics.bodyHeight / physics.cellHeight).toBeCloseTo(4.5)
  expect(jumpOf(physics).height).toBeGreaterThan(7)
  expect(heroTiles).toEqual({ stand: 5 })
})

test('a tower, and physics that were set, stay as they are', () => {
  const tower = createLevel({ ...SIZE, wrap: true, towerColors: DEFAULT_TOWER_COLORS })
  const tuned = createLevel({ ...SIZE, physics: { ...TOWER_PHYSICS, gravity: 9 } })
  for (const level of [tower, tuned]) {
    expect(asPlatformer(level).physics).toBe(level.physics)
    expect(asPlatformer(level).bottomEdge).toBeUndefined()
  }
})
