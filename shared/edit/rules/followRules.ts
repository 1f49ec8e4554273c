/** Keeps rule layers up to date. Stored tiles are trusted wherever nothing near them has changed. */
import { part, type Job } from '../../job'
import { GridWriter } from '../../level/GridWriter'
import { withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { ruleLayersOf, type RuleLayer } from '../../level/rules'
import { StackWriter, TooManyStacks } from '../../level/stacks'
import { forEachRun, visitChunks } from '../cells/mask'
import { maskOfRects } from '../cells/MaskWriter'
import { compactStacks, withFewerStacks } from '../tilesets/compactStacks'
import { Dresser } from './Dresser'
import { rulePlanOf, type RulePlan } from './rulePlan'
import { extentOf, staleCells, type Stale } from './staleCells'

function* dressCells(level: Level, id: number, stale: Stale): Job<Level> {
  const plan = rulePlanOf(level, id)
  const { layer, source } = plan
  const extent = extentOf(plan)
  const mask = stale === 'all' ? yield* part(maskOfRects(extent, [{ x: 0, y: 0, ...extent }]), 0, 100) : stale
  const stacks = new StackWriter(level)
  const cells = new GridWriter(layer.cells)
  let dresser: Dresser | null = null
  yield* visitChunks(mask, (chunk, left, top) => {
    dresser ??= source && new Dresser(plan, source, stacks)
    dresser?.startChunk(left, top)
    forEachRun(chunk, left, top, (y, start, end) => {
      for (let x = start; x < end; x++) cells.set(x, y, dresser ? dresser.cellAt(x, y) : 0)
    })
  })
  return withCells(stacks.finish(level), layer.id, cells.finish())
}

/** A layer that avoids another rule layer comes after it. */
function inWorkingOrder(level: Level): RuleLayer[] {
  const layers = ruleLayersOf(level)
  const ordered = new Set<RuleLayer>()
  const started = new Set<RuleLayer>()
  const add = (layer: RuleLayer | undefined): void => {
    if (!layer || started.has(layer)) return
    started.add(layer)
    add(layers.find(({ id }) => id === layer.rules.avoids))
    ordered.add(layer)
  }
  layers.forEach(add)
  return [...ordered]
}

/** Works out again the cells of each rule layer that `staleIn` gives, if any. */
export function* redress(level: Level, staleIn: (plan: RulePlan) => Job<Stale> | Stale | null): Job<Level> {
  const layers = inWorkingOrder(level)
  let dressed = level
  let redidAll = false
  for (const [i, { id }] of layers.entries()) {
    const found = staleIn(rulePlanOf(dressed, id))
    if (!found) continue
    const stale = found === 'all' || 'bands' in found ? found : yield* part(found, 8 * i, 8 * layers.length)
    redidAll ||= stale === 'all'
    try {
      dressed = yield* part(dressCells(dressed, id, stale), i, layers.length)
    } catch (error) {
      if (!(error instanceof TooManyStacks)) throw error
      dressed = yield* part(dressCells(compactStacks(dressed), id, stale), i, layers.length)
    }
  }
  return redidAll ? withFewerStacks(dressed) : dressed
}

/** Works every rule layer out afresh, trusting no stored tile. */
export function rerunRules(level: Level): Job<Level> {
  return redress(level, () => 'all')
}

/**
 * Brings up to date what an edit has outdated: cells near changed values, roles or heights, or a whole layer
 * whose rules now differ. A layer that is new, or whose tiles the edit has changed itself, stays as it is.
 */
export function followRules(before: Level, after: Level): Job<Level> {
  const earlier = before === after ? [] : ruleLayersOf(before)
  const later = ruleLayersOf(after)
  return redress(after, (plan) => {
    const [was, now] = [earlier, later].map((layers) => layers.find(({ id }) => id === plan.layer.id))
    return was && was.cells === now?.cells ? staleCells(rulePlanOf(before, was.id), plan) : null
  })
}
