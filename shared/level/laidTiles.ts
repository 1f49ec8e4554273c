/** A layer as a flat list of tiles, as LDtk stores it. */
import { emptyGrid, forEachCell } from './cellGrid'
import type { Point } from './geometry'
import { GridWriter } from './GridWriter'
import type { TileLayer } from './layer'
import { findLayer, withCells } from './layerTree'
import type { Level } from './level'
import { ruleSetOf, rulesOf, type RuleSet } from './rules'
import { StackWriter, tilesIn, type StackedTile } from './stacks'

export interface LaidTile extends StackedTile {
  /** The cell that holds it. */
  readonly at: Point
}

const rankCache = new WeakMap<RuleSet, ReadonlyMap<number, number>>()

/**
 * Where a rule's tiles come in the drawing of a whole layer: the last rule's first. Painted tiles, and those of a
 * rule that has gone, come before all.
 */
export function drawingRank(level: Pick<Level, 'ruleSets'>, layer: TileLayer): (rule: number) => number {
  const set = ruleSetOf(level, layer)
  if (!set) return () => 0
  const ranks = rankCache.get(set) ?? new Map(rulesOf(set).map(({ id }, i, all) => [id, all.length - i]))
  rankCache.set(set, ranks)
  return (rule) => ranks.get(rule) ?? 0
}

/** In the order that they are drawn: rule by rule, and within a rule row by row. */
export function laidTilesOf(level: Level, layer: TileLayer): LaidTile[] {
  const rankOf = drawingRank(level, layer)
  const tiles: LaidTile[] = []
  forEachCell(layer.cells, (cell, x, y) => {
    for (const tile of tilesIn(level, cell)) tiles.push({ ...tile, at: { x, y } })
  })
  return tiles.sort((a, b) => rankOf(a.rule) - rankOf(b.rule) || a.at.y - b.at.y || a.at.x - b.at.x)
}

/** Replaces a tile layer's cells with tiles that are listed bottom first. Those outside it are left out. */
export function withLaidTiles(level: Level, layerId: number, tiles: Iterable<LaidTile>): Level {
  const cells = new GridWriter(emptyGrid((findLayer(level, layerId)!.layer as TileLayer).cells))
  const byCell = new Map<number, StackedTile[]>()
  for (const { at, cell, x, y, alpha, rule } of tiles) {
    if (at.x < 0 || at.x >= cells.width) continue
    const index = at.y * cells.width + at.x
    if (!byCell.has(index)) byCell.set(index, [])
    byCell.get(index)!.push({ cell, x, y, alpha, rule })
  }
  const stacks = new StackWriter(level)
  for (const [index, stack] of byCell)
    cells.set(index % cells.width, Math.floor(index / cells.width), stacks.cellOf(stack))
  return withCells(stacks.finish(level), layerId, cells.finish())
}
