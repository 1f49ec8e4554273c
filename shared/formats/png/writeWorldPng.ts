import { createBitmap, type Bitmap } from '../../draw/bitmap'
import type { Picture } from '../../draw/picture'
import { levelInProject } from '../../edit/seams/levelInProject'
import { InputError } from '../../InputError'
import { boundsOfPoints, cornersOf, type Point, type Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { groupBy } from '../../plainValues'
import type { LevelEntry, Project } from '../../project/project'
import { createView } from '../../views/createView'
import type { GameWriter } from '../format'
import { pictureOf, pngOf } from './writePng'

interface Placed extends Rect {
  readonly picture: Picture
}

/** Between floors, and between levels that stand in a row. In the world's pixels. */
const GAP = 32

/** A picture may have room round its level, for tall art or offset layers. One that isn't of squares stands on its box. */
function placeOf(entry: LevelEntry, { layout }: Level, picture: Picture, scale: number): Point {
  if (layout.kind === 'orthogonal')
    return {
      x: Math.round(entry.x * scale) + picture.corner.x,
      y: Math.round(entry.y * scale) + picture.corner.y,
    }
  return {
    x: Math.round((entry.x + entry.width / 2) * scale - picture.width / 2),
    y: Math.round((entry.y + entry.height) * scale - picture.height),
  }
}

function inRow(floor: readonly Placed[], gap: number): Placed[] {
  let end = -gap
  return floor.map((placed) => {
    const x = end + gap
    end = x + placed.width
    return { ...placed, x, y: 0 }
  })
}

/** Each world's floors, the highest first. */
function floorsOf({ worlds, levels }: Project): LevelEntry[][] {
  return worlds.flatMap(({ id }) =>
    [...groupBy(levels, ({ world, depth }) => (world === id ? depth : null))]
      .toSorted(([a], [b]) => b - a)
      .map(([, entries]) => entries),
  )
}

/** One under another. */
function stacked(floors: readonly Placed[][], gap: number): Placed[] {
  let top = 0
  return floors.flatMap((floor) => {
    const { x, y, height } = boundsOfPoints(floor.flatMap(cornersOf))
    const moved = floor.map((placed) => ({ ...placed, x: placed.x - x, y: placed.y - y + top }))
    top += height + gap
    return moved
  })
}

function joined(all: readonly Placed[]): Picture {
  const { width, height } = boundsOfPoints(all.flatMap(cornersOf))
  function drawStrip(top: number, rows: number): Bitmap {
    const strip = createBitmap(width, rows)
    for (const { picture, x, y } of all) {
      const [from, to] = [Math.max(top, y), Math.min(top + rows, y + picture.height)]
      if (from >= to) continue
      const { pixels } = picture.drawStrip(from - y, to - from)
      for (let row = 0; row < to - from; row++) {
        const start = (from - top + row) * width + x
        for (let i = 0; i < picture.width; i++) {
          const pixel = pixels[row * picture.width + i]!
          if (pixel) strip.pixels[start + i] = pixel
        }
      }
    }
    return strip
  }
  return { width, height, corner: { x: 0, y: 0 }, drawStrip }
}

/** Every level in its place. In a view that isn't their own, places mean nothing, so each floor is a row. */
export const writeWorldPng: GameWriter = async (game, path, options, host) => {
  const { view, turn, scale = 1 } = options
  if (game.project.levels.length === 0) throw InputError.inFile(path, 'the project has no levels to draw')
  const [floors, losses]: [Placed[][], Set<string>] = [[], new Set()]
  const gap = Math.ceil(GAP * scale)
  for (const entries of floorsOf(game.project)) {
    const placed: Placed[] = []
    let isInPlace = !turn && !options.unroll
    for (const entry of entries) {
      const level = await levelInProject(game, entry.id)
      const { picture, losses: lost } = await pictureOf(level, options, host)
      isInPlace &&= view === undefined || createView(view, level).ownLayout
      placed.push({
        ...placeOf(entry, level, picture, scale),
        width: picture.width,
        height: picture.height,
        picture,
      })
      for (const loss of lost) losses.add(`${loss}, in ${entry.name}`)
    }
    floors.push(isInPlace ? placed.toSorted((a, b) => a.y + a.height - b.y - b.height) : inRow(placed, gap))
  }
  return {
    content: pngOf(joined(stacked(floors, gap)), path, scale, host),
    companions: [],
    losses: [...losses],
  }
}
