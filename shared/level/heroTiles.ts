import type { Cell } from './cell'

export const HERO_POSES = ['stand', 'run', 'jump', 'climb'] as const
export type HeroPose = (typeof HERO_POSES)[number]

/** The designer's own hero, facing right. A tile may be animated. A pose without one borrows another's. */
export type HeroTiles = Readonly<Partial<Record<HeroPose, Cell>>>

/** Makes a hero of a tile for each pose. `undefined` if no pose has one. */
export function heroTilesFrom(tileOf: (pose: HeroPose) => Cell | undefined): HeroTiles | undefined {
  const chosen = HERO_POSES.map((pose) => [pose, tileOf(pose)] as const).filter(([, cell]) => cell)
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined
}

export function heroTileFor(tiles: HeroTiles | undefined, pose: HeroPose): Cell | undefined {
  return tiles && (tiles[pose] ?? tiles.stand ?? tiles.run ?? tiles.jump ?? tiles.climb)
}
