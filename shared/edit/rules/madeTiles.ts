/** What a rule does once its pattern fits a cell. */
import { FLIP_HORIZONTAL, FLIP_VERTICAL } from '../../level/cell'
import type { Point } from '../../level/geometry'
import type { Rule, RuleTile } from '../../level/rules'
import type { StackedTile } from '../../level/stacks'
import { dice, noiseAt } from './chance'
import type { Variant } from './Matcher'
import { MIRROR_X, MIRROR_Y, mirroredStep, stepInPixels } from './patternCells'
import type { RulePlan } from './rulePlan'

/** Whether a cell is one of every nth, and passes the rule's chance and noise. */
export function isChosen(rule: Rule, seed: number, x: number, y: number): boolean {
  const { every, from, checker, chance, noise } = rule
  const row = checker === 'vertical' ? y + (Math.floor(x / every.x) % 2) : y - from.y
  const column = checker === 'horizontal' ? x + (Math.floor(y / every.y) % 2) : x - from.x
  if (row % every.y !== 0 || column % every.x !== 0) return false
  if (chance < 1 && dice(seed + rule.id, x, y, 100) >= 100 * chance) return false
  return !noise || noiseAt(noise, seed, x, y) >= 0
}

export function scatterOn(axis: keyof Point, variant: Variant, seed: number, x: number, y: number): number {
  const { rule, mirror } = variant
  const [min, max] = [rule.scatterMin[axis], rule.scatterMax[axis]]
  if (max <= min) return min
  return min + dice(seed + rule.id + (axis === 'x' ? mirror : 1), x, y, max - min + 1)
}

const isOrigin = ({ x, y }: Point): boolean => x === 0 && y === 0

/** Nothing under these tiles could be seen. */
export function hidesCell(rule: Rule, choice: readonly RuleTile[]): boolean {
  const liesStill = isOrigin(rule.offset) && isOrigin(rule.scatterMin) && isOrigin(rule.scatterMax)
  return liesStill && rule.alpha === 1 && choice.some(({ opaque }) => opaque)
}

function stampPlacer(plan: RulePlan, { rule, mirror }: Variant, choice: readonly RuleTile[]) {
  const along = (side: 'column' | 'row', axis: keyof Point): ((tile: RuleTile) => number) => {
    const lines = choice.map((tile) => tile[side])
    const [first, last] = [Math.min(...lines), Math.max(...lines)]
    return (tile) => tile[side] - first - rule.pivot[axis] * (last - first) + plan.tilePivot[axis]
  }
  const [across, down] = [along('column', 'x'), along('row', 'y')]
  return (tile: RuleTile): Point =>
    stepInPixels(plan.level, mirroredStep(plan.level, { x: across(tile), y: down(tile) }, mirror))
}

export function madeTiles(
  plan: RulePlan,
  variant: Variant,
  choice: readonly RuleTile[],
  scatter: Point,
): StackedTile[] {
  const { rule, mirror } = variant
  const flips = (mirror & MIRROR_X ? FLIP_HORIZONTAL : 0) | (mirror & MIRROR_Y ? FLIP_VERTICAL : 0)
  const placeOf = rule.stamp ? stampPlacer(plan, variant, choice) : () => ({ x: 0, y: 0 })
  return choice.map((tile) => {
    const place = placeOf(tile)
    const moved = (axis: keyof Point, bit: number): number =>
      // Adding 0 turns -0 into 0.
      Math.trunc(place[axis]) + (rule.offset[axis] + scatter[axis]) * (mirror & bit ? -1 : 1) + 0
    const cell = (tile.cell ^ flips) >>> 0
    return { cell, x: moved('x', MIRROR_X), y: moved('y', MIRROR_Y), alpha: rule.alpha, rule: rule.id }
  })
}
