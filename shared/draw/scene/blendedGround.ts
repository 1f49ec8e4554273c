/** Built-in grass, earth, sand and water blend into one another. That is only drawing: no cell changes. */
import { blobIndexOf, FULLY_JOINED } from '../../level/blobTiles'
import { builtInCell, materialOf, MATERIALS, type MaterialName } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import type { Point } from '../../level/geometry'
import { heightAt } from '../../level/heights'
import { rimAt } from '../../level/rim'
import { EARTH, GRASS, SAND, WATER } from '../sprites/blendPattern'
import type { TileSprite } from '../sprites/projection'
import { JOINED_HEX, type SpriteSet } from '../sprites/SpriteSet'
import { ringAround } from './drawnJoins'
import type { Pass } from './pass'
import { ownColumn, type Scene, type TileStratum } from './scene'

/** In a narrower cell an edge can't be made out, in device pixels. */
const NARROWEST = 10

const LAND: Readonly<Record<number, MaterialName>> = { [SAND]: 'sand', [EARTH]: 'earth', [GRASS]: 'grass' }

function groundOf(cell: Cell): number {
  switch (materialOf(cell)) {
    case MATERIALS.grass:
    case MATERIALS.flowers:
      return GRASS
    case MATERIALS.earth:
      return EARTH
    case MATERIALS.sand:
      return SAND
    case MATERIALS.water:
      return WATER
    default:
      return 0
  }
}

function columnAt({ level }: Scene, x: number): number {
  return level.wrap ? ownColumn(level, x) : x
}

function groundBeside(scene: Scene, stratum: TileStratum, x: number, y: number, step: Point): number {
  return groundOf(stratum.cellAt(columnAt(scene, x + step.x), y + step.y))
}

function isLevel(scene: Scene, x: number, y: number, step: Point): boolean {
  const { level } = scene
  const [column, row] = [columnAt(scene, x + step.x), y + step.y]
  return (rimAt(level, column, row)?.ground ?? heightAt(level, column, row)) === heightAt(level, x, y)
}

/** A cell's ground, then each in its ring that it blends with, or 0. `null` if all are alike. */
function groundsAt(scene: Scene, stratum: TileStratum, x: number, y: number): number[] | null {
  const own = groundOf(stratum.cellAt(x, y))
  if (!own) return null
  const ring = ringAround(scene.tiling, x, y)
  let alike = true
  for (const step of ring) alike &&= (groundBeside(scene, stratum, x, y, step) || own) === own
  if (alike) return null
  const grounds = [own]
  for (const step of ring)
    grounds.push(isLevel(scene, x, y, step) ? groundBeside(scene, stratum, x, y, step) : 0)
  // Ground that touches only at a corner, between two cells that don't blend, stays out.
  for (let corner = 2; ring.length === 8 && corner <= 8; corner += 2)
    if (!grounds[corner - 1] && !grounds[(corner + 1) % 8]) grounds[corner] = 0
  return grounds.some((ground) => ground && ground !== own) ? grounds : null
}

/** Water keeps its own rim only towards what it doesn't blend with. These are its joins, a bit for each. */
function shoreJoins(scene: Scene, stratum: TileStratum, x: number, y: number): number {
  const { tiling } = scene
  // A square tile's art is turned with the view.
  const ring = ringAround(tiling.corners.length === 6 ? tiling : (tiling.turn?.unturned ?? tiling), x, y)
  return ring.reduce((joins, step, i) => {
    const ground = groundBeside(scene, stratum, x, y, step)
    return ground === WATER || (ground && isLevel(scene, x, y, step)) ? joins | (1 << i) : joins
  }, 0)
}

function waterSprite({ scene, clock }: Pass, sprites: SpriteSet, joins: number): TileSprite {
  return scene.tiling.corners.length === 6
    ? sprites.get(builtInCell('water'), clock, JOINED_HEX + (joins & 0b111111))
    : sprites.get(builtInCell('water') + blobIndexOf(joins), clock)
}

/** A ground tile's sprite with the grounds beside it blended in, if they are of its layer and at its height. */
export function blendedGround(
  pass: Pass,
  stratum: TileStratum,
  sprite: TileSprite,
  x: number,
  y: number,
): TileSprite {
  const { scene, clock } = pass
  const column = ownColumn(scene.level, x)
  const grounds = sprite.bitmap.width < NARROWEST ? null : groundsAt(scene, stratum, column, y)
  if (!grounds) return sprite
  const sprites = column === x ? stratum.sprites : stratum.repeatSprites
  const own =
    grounds[0] === WATER ? waterSprite(pass, sprites, shoreJoins(scene, stratum, column, y)) : sprite
  return sprites.blends.get(own, grounds, (ground) =>
    ground === WATER
      ? waterSprite(pass, sprites, FULLY_JOINED)
      : sprites.get(builtInCell(LAND[ground]!), clock),
  )
}
