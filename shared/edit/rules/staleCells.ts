/** Which of a rule layer's cells an edit has left out of date. */
import type { Job } from '../../job'
import { CHUNK_SIZE, forEachChangedChunk, getCell, type CellGrid } from '../../level/cellGrid'
import { growRect, type Point, type Size } from '../../level/geometry'
import { agreeOnStacks } from '../../level/stacks'
import { sameJson } from '../../plainValues'
import type { Extent, Mask } from '../cells/mask'
import { MaskWriter } from '../cells/MaskWriter'
import type { RulePlan } from './rulePlan'
import type { Content } from './ruleSource'

export type Stale = Mask | 'all'

const CHUNKS_PER_PAUSE = 32

export function extentOf({ level, layer }: RulePlan): Extent {
  return { width: layer.cells.width, height: layer.cells.height, wrap: level.wrap }
}

/** As much of a content as the rules ask about, so that giving a value a role disturbs no rule that ignores roles. */
function seenOf({ tested }: RulePlan, { isFilled, value, group, roles }: Content): string {
  return [isFilled, value, tested.has('group') && group, tested.has('role') && roles].join()
}

function sameWorkings(before: RulePlan, after: RulePlan): boolean {
  const settingsOf = (plan: RulePlan): unknown => {
    const { level, layer, source } = plan
    const { layout, neighbours, tileWidth, tileHeight } = level
    const outsides = source && after.matcher.outsides.map((each) => seenOf(plan, source.contentOutside(each)))
    const { width, height } = layer.cells
    return [
      layout,
      neighbours,
      tileWidth,
      tileHeight,
      width,
      height,
      layer.rules.seed,
      plan.tilePivot,
      outsides,
    ]
  }
  const working = ({ rules }: RulePlan): unknown => rules.map((rule) => ({ ...rule, size: 0, kept: 0 }))
  return (
    (before.rules === after.rules || sameJson(working(before), working(after))) &&
    sameJson(settingsOf(before), settingsOf(after))
  )
}

/** The first cells of the chunks in which any pair of grids differs; every chunk if they don't pair up. */
function chunksBetween(size: Size, before: readonly CellGrid[] | null, after: readonly CellGrid[]): Point[] {
  const corners = new Map<number, Point>()
  const add = (x: number, y: number): void => void corners.set(y * size.width + x, { x, y })
  const pairsUp =
    before?.length === after.length &&
    after.every(({ width, height }, i) => width === before[i]!.width && height === before[i]!.height)
  if (pairsUp) after.forEach((grid, i) => forEachChangedChunk(before[i]!, grid, (_, __, x, y) => add(x, y)))
  else
    for (let y = 0; y < size.height; y += CHUNK_SIZE)
      for (let x = 0; x < size.width; x += CHUNK_SIZE) add(x, y)
  return [...corners.values()]
}

function* markChanges(
  mask: MaskWriter,
  { width, height }: Size,
  chunks: readonly Point[],
  reach: Size,
  differs: (x: number, y: number) => boolean,
): Job<void> {
  for (const [i, corner] of chunks.entries()) {
    const right = Math.min(width, corner.x + CHUNK_SIZE)
    for (let y = corner.y; y < Math.min(height, corner.y + CHUNK_SIZE); y++) {
      for (let x = corner.x; x < right; x++) {
        const start = x
        while (x < right && differs(x, y)) x++
        if (x === start) continue
        for (let row = y - reach.height; row <= y + reach.height; row++)
          mask.addRun(row, start - reach.width, x + reach.width)
      }
    }
    if (i % CHUNKS_PER_PAUSE === CHUNKS_PER_PAUSE - 1) yield i / chunks.length
  }
}

function seenReader(plan: RulePlan, names: Map<string, number>): (x: number, y: number) => number {
  const source = plan.source!
  const bySymbol = new Map<number, number>()
  return (x, y) => {
    const symbol = source.symbolAt(x, y)
    let name = bySymbol.get(symbol)
    if (name === undefined) {
      const seen = seenOf(plan, source.contentOf(symbol))
      if (!names.has(seen)) names.set(seen, names.size)
      bySymbol.set(symbol, (name = names.get(seen)!))
    }
    return name
  }
}

/** Those within the patterns' reach of what differs between two versions of a layer's plan. */
export function* staleCells(before: RulePlan, after: RulePlan): Job<Stale> {
  if (!sameWorkings(before, after)) return 'all'
  const extent = extentOf(after)
  const mask = new MaskWriter(extent)
  const { reach } = after.matcher
  const [was, now] = [before.source, after.source]
  if (!was || !now) return yield* mask.finish()

  const meansTheSame =
    now.meaning.every((part, i) => part === was.meaning[i]) && agreeOnStacks(before.level, after.level)
  const names = new Map<string, number>()
  const [seenBefore, seenAfter] = [seenReader(before, names), seenReader(after, names)]
  const repainted = chunksBetween(extent, meansTheSame ? was.grids : null, now.grids)
  yield* markChanges(mask, extent, repainted, reach, (x, y) => seenBefore(x, y) !== seenAfter(x, y))

  if (after.tested.has('height')) {
    const [low, high] = [before.level.heights, after.level.heights]
    const sculpted = chunksBetween(extent, [low], [high])
    yield* markChanges(mask, extent, sculpted, reach, (x, y) => getCell(low, x, y) !== getCell(high, x, y))
  }
  if (before.avoided !== after.avoided) {
    const isAvoided = ({ avoided }: RulePlan, x: number, y: number): boolean =>
      avoided !== undefined && getCell(avoided, x, y) !== 0
    const gridsOf = ({ avoided }: RulePlan): CellGrid[] => (avoided ? [avoided] : [])
    const covered = chunksBetween(extent, gridsOf(before), gridsOf(after))
    const differs = (x: number, y: number): boolean => isAvoided(before, x, y) !== isAvoided(after, x, y)
    yield* markChanges(mask, extent, covered, { width: 0, height: 0 }, differs)
  }
  if (before.level.wrap !== after.level.wrap)
    for (const x of [0, extent.width])
      mask.addRect(growRect({ x, y: 0, width: 0, height: extent.height }, reach.width))
  return yield* mask.finish()
}
