import { replaceRules } from '../../../edit/rules/ruleLayers'
import { finishJob } from '../../../job'
import { flipsOf, slotOf, tileIdOf } from '../../../level/cell'
import type { Level } from '../../../level/level'
import { rulesOf, type CellTest, type Rule, type RuleSet } from '../../../level/rules'
import { placeOfTile } from '../../../level/sheetIds'
import { tilesetOf } from '../../../level/tileRoles'
import { groupBy } from '../../../plainValues'
import { ANYTHING, GROUP_STEP, isSetOf } from '../read/readRules'
import type { LayerDef, RuleDef } from '../schema'
import { isBefore } from '../version'
import { tileNumber, type Sheet, type Sheets } from './Sheets'
import type { Target } from './target'

function codeOf(test: CellTest): number {
  if (test.kind === 'value') return test.value < GROUP_STEP ? test.value : 0
  return test.kind === 'anything' ? ANYTHING : test.kind === 'group' ? (test.group + 1) * GROUP_STEP : 0
}

const tilesOf = (set: RuleSet): Rule['choices'][number] =>
  rulesOf(set).flatMap(({ choices }) => choices.flat())

/** The one that most of a set's tiles are from. */
export function sheetOfRules(level: Level, set: RuleSet, sheets: Sheets): Sheet | undefined {
  const bySlot = groupBy(tilesOf(set), ({ cell }) => slotOf(cell))
  const [most] = [...bySlot.values()].toSorted((a, b) => b.length - a.length)
  return most && sheets.of(tilesetOf(level, most[0]!.cell))
}

/** LDtk lays a stamp's tiles out as they lie in their sheet. */
function liesAsInSheet(level: Level, choice: Rule['choices'][number]): boolean {
  const shifts = choice.map(({ cell, column, row }) => {
    const { x, y } = placeOfTile(tilesetOf(level, cell)!.sheet!, tileIdOf(cell))
    return `${x - column} ${y - row}`
  })
  return new Set(shifts).size <= 1
}

/** LDtk's rules test values only, once in each cell, and make unturned tiles of one sheet. */
function holdsRule(level: Level, set: RuleSet, sheets: Sheets): (rule: Rule) => boolean {
  const sheet = sheetOfRules(level, set, sheets)
  return ({ pattern, outside, stamp, choices }) =>
    choices
      .flat()
      .every(({ cell }) => sheet && !flipsOf(cell) && sheets.of(tilesetOf(level, cell)) === sheet) &&
    pattern.every(codeOf) &&
    new Set(pattern.map(({ x, y }) => `${x} ${y}`)).size === pattern.length &&
    typeof outside !== 'string' &&
    (!stamp || choices.every((choice) => liesAsInSheet(level, choice)))
}

export function canHoldRules(level: Level, set: RuleSet, sheets: Sheets): boolean {
  return rulesOf(set).every(holdsRule(level, set, sheets))
}

/** A set that the file has keeps all the rules that it can, so that one odd rule doesn't cost it the rest. */
export function withHeldRules(level: Level, sheets: Sheets, { original, losses }: Target): Level {
  const stored = (level.ruleSets ?? []).filter((set) =>
    original?.defs.layers.some((def) => isSetOf(def, set)),
  )
  return stored.reduce((soFar, set) => {
    const isHeld = holdsRule(level, set, sheets)
    if (rulesOf(set).every(isHeld)) return soFar
    for (const { name, rules } of set.groups) {
      for (const [i, rule] of rules.entries())
        if (!isHeld(rule))
          losses.name("the rules %, which LDtk can't express, and their tiles", `${name}, rule ${i + 1}`)
    }
    const groups = set.groups.map((group) => ({ ...group, rules: group.rules.filter(isHeld) }))
    return finishJob(replaceRules(soFar, { ...set, groups }))
  }, level)
}

function describeRule(
  rule: Rule,
  uid: number,
  choices: number[][],
  version: string,
  stored: RuleDef | undefined,
): object {
  const radius = rule.pattern.reduce(
    (most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)),
    rule.size >> 1,
  )
  const size = 2 * radius + 1
  const pattern = Array.from({ length: size * size }, () => 0)
  for (const test of rule.pattern)
    pattern[(test.y + radius) * size + test.x + radius] = codeOf(test) * (test.not ? -1 : 1)
  return {
    uid,
    active: rule.active,
    size,
    ...(isBefore(version, '1.5')
      ? { tileIds: rule.stamp ? (choices[0] ?? []) : choices.flat() }
      : { tileRectsIds: choices }),
    alpha: rule.alpha,
    chance: rule.chance,
    breakOnMatch: rule.stops,
    pattern,
    flipX: rule.flipX,
    flipY: rule.flipY,
    xModulo: rule.every.x,
    yModulo: rule.every.y,
    xOffset: rule.from.x,
    yOffset: rule.from.y,
    tileXOffset: Math.round(rule.offset.x),
    tileYOffset: Math.round(rule.offset.y),
    tileRandomXMin: Math.round(rule.scatterMin.x),
    tileRandomXMax: Math.round(rule.scatterMax.x),
    tileRandomYMin: Math.round(rule.scatterMin.y),
    tileRandomYMax: Math.round(rule.scatterMax.y),
    checker: { none: 'None', horizontal: 'Horizontal', vertical: 'Vertical' }[rule.checker],
    tileMode: rule.stamp ? 'Stamp' : 'Single',
    pivotX: rule.pivot.x,
    pivotY: rule.pivot.y,
    outOfBoundsValue: rule.outside ?? null,
    invalidated: false,
    perlinActive: rule.noise !== undefined,
    perlinSeed: rule.noise?.seed ?? stored?.perlinSeed ?? 0,
    perlinScale: rule.noise?.scale ?? stored?.perlinScale ?? 0.2,
    perlinOctaves: rule.noise?.octaves ?? stored?.perlinOctaves ?? 2,
  }
}

/** Before 1.5 a rule chose among single tiles, or had one stamp. */
export function fitsVersion(set: RuleSet, version: string): boolean {
  const isOld = ({ stamp, choices }: Rule): boolean =>
    stamp ? choices.length <= 1 : choices.every(({ length }) => length === 1)
  return !isBefore(version, '1.5') || rulesOf(set).every(isOld)
}

export function describeGroups(
  level: Level,
  set: RuleSet,
  sheets: Sheets,
  uidOf: (id: number) => number,
  version: string,
  def?: LayerDef,
): object[] {
  const stored = new Map(def?.autoRuleGroups.flatMap(({ rules }) => rules.map((rule) => [rule.uid, rule])))
  const numberOf = ({ cell }: { cell: number }): number => {
    const tileset = tilesetOf(level, cell)!
    return tileNumber(sheets.of(tileset)!, tileset, tileIdOf(cell))
  }
  return set.groups.map((group) => ({
    uid: uidOf(group.id),
    name: group.name,
    color: group.color ? `#${group.color.slice(-6).toUpperCase()}` : null,
    icon: null,
    active: group.active,
    isOptional: group.optional,
    rules: group.rules.map((rule) => {
      const choices = rule.choices.map((choice) => choice.map(numberOf).filter((number) => number >= 0))
      return describeRule(rule, uidOf(rule.id), choices, version, stored.get(uidOf(rule.id)))
    }),
    usesWizard: false,
    requiredBiomeValues: group.biomes,
    biomeRequirementMode: Number(group.needsAllBiomes),
  }))
}
