import { createBitmap, type Bitmap } from '../../draw/bitmap'
import type { Picture } from '../../draw/picture'
import { levelInProject } from '../../edit/seams/levelInProject'
import { InputError } from '../../InputError'
import { boundsOfPoints, cornersOf, type Point, type Rect } from '../../level/geometry'
import { groupBy } from '../../plainValues'
import type { LevelEntry, Project } from '../../project/project'
import { ownViewOf } from '../../views/viewId'
import type { GameWriter } from '../format'
import { pictureOf, pngOf } from './writePng'

interface Placed extends Rect {
  readonly picture: Picture
}

/** Between floors, and between levels that stand in a row. In the world's pixels. */
const GAP = 32

const sizeOf = ({ width, height }: Picture): Pick<Rect, 'width' | 'height'> => ({ width, height })

/** A picture that has room for tall art stands on its level's box. */
function placeOf(entry: LevelEntry, picture: Picture, scale: number): Point {
  return {
    x: Math.round((entry.x + entry.width / 2) * scale - picture.width / 2),
    y: Math.round((entry.y + entry.height) * scale - picture.height),
  }
}

function inRow(pictures: readonly Picture[], gap: number): Placed[] {
  let x = 0
  return pictures.map((picture) => {
    const placed = { ...sizeOf(picture), x, y: 0, picture }
    x += picture.width + gap
    return placed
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
  return { width, height, drawStrip }
}

/** Every level in its place. In a view that isn't their own, places mean nothing, so each floor is a row. */
export const writeWorldPng: GameWriter = async (game, path, options, host) => {
  const { view, turn, scale = 1 } = options
  if (game.project.levels.length === 0) throw InputError.inFile(path, 'the project has no levels to draw')
  const [floors, losses]: [Placed[][], Set<string>] = [[], new Set()]
  const gap = Math.ceil(GAP * scale)
  for (const entries of floorsOf(game.project)) {
    const pictures: Picture[] = []
    let isInPlace = !turn
    for (const { id } of entries) {
      const level = await levelInProject(game, id)
      const drawn = await pictureOf(level, options, host)
      isInPlace &&= view === undefined || view === ownViewOf(level)
      pictures.push(drawn.picture)
      for (const loss of drawn.losses) losses.add(loss)
    }
    const placed = pictures.map((picture, i) => ({
      ...sizeOf(picture),
      ...placeOf(entries[i]!, picture, scale),
      picture,
    }))
    floors.push(isInPlace ? placed.toSorted((a, b) => a.y + a.height - b.y - b.height) : inRow(pictures, gap))
  }
  return {
    content: pngOf(joined(stacked(floors, gap)), path, scale, host),
    companions: [],
    losses: [...losses],
  }
}
