import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import { MAX_TILE_ID } from '../../level/cell'
import type { Point } from '../../level/geometry'
import { MAX_HEIGHT } from '../../level/heights'
import { LIMITS } from '../../level/limits'
import { ROLES } from '../../level/role'
import {
  CHECKERS,
  GROUP_DEFAULTS,
  LARGEST_PATTERN,
  RULE_DEFAULTS,
  type CellTest,
  type Dressing,
  type Noise,
  type Rule,
  type RuleGroup,
  type RuleSet,
  type RuleTile,
} from '../../level/rules'
import { isStack, type Stack, type StackedTile } from '../../level/stacks'
import type { CommonSchemas } from './commonSchemas'
import { color, converted, flag, fraction, list, number, text, whole, type Schema } from './fields'

const REACH = (LARGEST_PATTERN - 1) / 2
const MOST_OCTAVES = 16
const pixels = whole(-LIMITS.imageSide, LIMITS.imageSide)

function oneTile({ cell }: CommonSchemas): Schema<number> {
  return cell.check(z.refine((value) => value !== 0 && !isStack(value), 'this should be one tile'))
}

function testSchema({ record, choice, or }: CommonSchemas): Schema<CellTest> {
  const place = { x: whole(-REACH, REACH), y: whole(-REACH, REACH), not: or(flag, false) }
  const height = whole(-MAX_HEIGHT, MAX_HEIGHT)
  type Kind<K> = CellTest & { kind: K }
  return choice<CellTest>('kind', [
    record<Kind<'anything'>>({ ...place, kind: z.literal('anything') }),
    record<Kind<'value'>>({ ...place, kind: z.literal('value'), value: whole(0) }),
    record<Kind<'group'>>({ ...place, kind: z.literal('group'), group: whole(0) }),
    record<Kind<'role'>>({ ...place, kind: z.literal('role'), role: z.enum(ROLES) }),
    record<Kind<'height'>>({
      ...place,
      kind: z.literal('height'),
      min: height,
      max: height,
      relative: or(flag, false),
    }),
  ])
}

function ruleSchema(common: CommonSchemas): Schema<Rule> {
  const { record, or, point, kept } = common
  const pair = (part: Schema<number>): Schema<Point> => record<Point>({ x: part, y: part })
  const usual = RULE_DEFAULTS
  const tile = record<RuleTile>({
    cell: oneTile(common),
    column: or(pixels, 0),
    row: or(pixels, 0),
    opaque: or(flag, false),
  })
  return record<Rule>({
    id: whole(1),
    active: or(flag, usual.active),
    size: or(z.literal([1, 3, 5, 7, 9]) as Schema<number>, usual.size),
    pattern: or(list(testSchema(common)), []),
    outside: z.optional(z.union([z.int(), z.enum(ROLES)])),
    choices: or(list(list(tile)), []),
    stamp: or(flag, usual.stamp),
    pivot: or(point, usual.pivot),
    flipX: or(flag, usual.flipX),
    flipY: or(flag, usual.flipY),
    chance: or(fraction, usual.chance),
    noise: z.optional(record<Noise>({ seed: number, scale: number, octaves: whole(0, MOST_OCTAVES) })),
    every: or(pair(whole(1)), usual.every),
    from: or(pair(z.int()), usual.from),
    checker: or(z.enum(CHECKERS), usual.checker),
    offset: or(pair(pixels), usual.offset),
    scatterMin: or(pair(pixels), usual.scatterMin),
    scatterMax: or(pair(pixels), usual.scatterMax),
    alpha: or(fraction, usual.alpha),
    stops: or(flag, usual.stops),
    kept,
  })
}

export function ruleSetSchema(common: CommonSchemas): Schema<RuleSet> {
  const { record, or, point, kept } = common
  const group = record<RuleGroup>({
    id: whole(1),
    name: or(text, ''),
    color: z.optional(color),
    active: or(flag, GROUP_DEFAULTS.active),
    optional: or(flag, GROUP_DEFAULTS.optional),
    biomes: or(list(text), []),
    needsAllBiomes: or(flag, GROUP_DEFAULTS.needsAllBiomes),
    kept,
    rules: or(list(ruleSchema(common)), []),
  })
  return record<RuleSet>({
    id: text,
    name: or(text, ''),
    biomeProperty: z.optional(text),
    tilePivot: or(point, { x: 0, y: 0 }),
    nextId: whole(1),
    kept,
    groups: or(list(group), []),
  })
}

export function dressingSchema({ record, or }: CommonSchemas): Schema<Dressing> {
  return record<Dressing>({
    set: text,
    source: z.union([whole(0), z.literal('roles')]),
    seed: or(z.int(), 0),
    optionalGroups: or(list(whole(1)), []),
    avoids: z.optional(whole(0)),
  })
}

/** Each is stored with its number, so that the empty ones before the last can be left out. */
export function stacksSchema(common: CommonSchemas): Schema<readonly Stack[]> {
  const { record, or } = common
  const tile = record<StackedTile>({
    cell: oneTile(common),
    x: or(pixels, 0),
    y: or(pixels, 0),
    alpha: or(fraction, 1),
    rule: or(whole(0), 0),
  })
  return converted(
    list(record<{ id: number; tiles: Stack }>({ id: whole(1, MAX_TILE_ID), tiles: list(tile) })),
    (entries): readonly Stack[] => {
      const stacks: Stack[] = []
      for (const { id, tiles } of entries) {
        if (stacks[id - 1]) throw new InputError(`two stacks have the id ${id}`)
        stacks[id - 1] = tiles
      }
      return Object.freeze(Array.from(stacks, (stack: Stack | undefined) => stack ?? []))
    },
    (stacks) =>
      stacks.flatMap((tiles, i) =>
        tiles.length > 0 || i === stacks.length - 1 ? [{ id: i + 1, tiles }] : [],
      ),
  )
}
