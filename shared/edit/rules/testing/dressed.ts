import fc from 'fast-check'
import { finishJob } from '../../../job'
import { makeCell } from '../../../level/cell'
import { getCell } from '../../../level/cellGrid'
import { createLevel } from '../../../level/createLevel'
import { findLayer } from '../../../level/layerTree'
import { GROUP_DEFAULTS, RULE_DEFAULTS } from '../../../level/rules'
import { tilesIn } from '../../../level/stacks'
import { placeAtTop } from '../../layers/layerPlace'
import { stampFromRows } from '../../paint/paint'
import { box, paintBox, sheetTileset, tableOf } from '../../testing/editing'
import { addRuleLayer, changeDressing } from '../ruleLayers'
import { addValueLayer } from '../valueLayers'

/** The ids of the two layers that `dressedLevel` adds to the usual three. */
export const [VALUES, DRESSING] = [4, 5]
export const [ART_SLOT, VALUE_SLOT] = [2, 3]
export const [WALL, FLOOR, COIN] = [1, 2, 3]

const NEW_VALUES = [
  { name: 'Wall', color: '#ff00ff', group: 1, role: 'wall' },
  { name: 'Floor', color: '#00ffff', group: 1, role: 'floor' },
  { name: 'Coin', color: '#ffff00', group: 0, role: 'coin' },
]

export const art = (id, flips = 0) => makeCell(ART_SLOT, id, flips)
export const tile = (id, column = 0, row = 0, opaque = false) => ({ cell: art(id), column, row, opaque })
export const is = (value, x = 0, y = 0) => ({ kind: 'value', value, x, y, not: false })
export const isNot = (value, x = 0, y = 0) => ({ ...is(value, x, y), not: true })

/** A rule that makes the tile with its own id, unless it is given choices. */
export const rule = (id, pattern, rest = {}) => ({
  ...RULE_DEFAULTS,
  id,
  pattern,
  choices: [[tile(id)]],
  ...rest,
})
export const group = (id, rules, rest = {}) => ({
  ...GROUP_DEFAULTS,
  id,
  name: `Group ${id}`,
  rules,
  ...rest,
})
export const setOf = (groups, rest = {}) => ({
  id: 'cave',
  name: 'Cave',
  groups,
  tilePivot: { x: 0, y: 0 },
  nextId: 200,
  ...rest,
})

export const valueStamp = (level, value) => stampFromRows([[makeCell(VALUE_SLOT, value)]], level.tilesets)
export const paintValue = (level, value, rect, settings) =>
  paintBox(level, valueStamp(level, value), rect, settings)

/** Values from rows of `#`, `.` and `o`, under a layer of these rules. `base` must have its art in slot 2. */
export function dress(base, rows, rules, dressing = {}) {
  let level = addValueLayer(base, placeAtTop(base, null), NEW_VALUES)
  for (const [y, row] of rows.entries()) {
    for (const [x, char] of row.split('').entries())
      if (char !== ' ') level = paintValue(level, ' #.o'.indexOf(char), box(x, y))
  }
  const set = Array.isArray(rules) ? setOf([group(100, rules)]) : rules
  level = finishJob(addRuleLayer(level, VALUES, placeAtTop(level, null), set))
  return finishJob(changeDressing(level, DRESSING, { seed: 7, ...dressing }))
}

export function dressedLevel(rows, rules, settings = {}, dressing = {}) {
  const base = createLevel({
    width: rows[0]?.length,
    height: rows.length,
    tileWidth: 16,
    tileHeight: 16,
    ...settings,
  })
  return dress(
    { ...base, tilesets: [...base.tilesets, sheetTileset(ART_SLOT, 'cave', 8, 8)] },
    rows,
    rules,
    dressing,
  )
}

export const layerOf = (level, id = DRESSING) => findLayer(level, id).layer
export const tilesAt = (level, x, y, id) => tilesIn(level, getCell(layerOf(level, id).cells, x, y))
export const allTiles = (level, id) => tableOf(layerOf(level, id).cells, (cell) => tilesIn(level, cell))

/** The rule on top in each cell. */
export const ruleRows = (level) =>
  allTiles(level).map((row) => row.map((tiles) => tiles.at(-1)?.rule ?? ' ').join(''))

const small = (min, max) => fc.integer({ min, max })
const pair = (min, max) => fc.record({ x: small(min, max), y: small(min, max) })
const mostly = (usual, other) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: other })
const ORIGIN = { x: 0, y: 0 }

const anyCondition = fc.oneof(
  fc.record({ kind: fc.constant('value'), value: small(1, 3) }),
  fc.record({ kind: fc.constant('group'), group: small(0, 1) }),
  fc.record({ kind: fc.constant('anything') }),
  fc.record({ kind: fc.constant('role'), role: fc.constantFrom('wall', 'floor') }),
  fc.record({ kind: fc.constant('height'), min: small(-1, 1), max: small(1, 3), relative: fc.boolean() }),
)

const anyTest = fc
  .tuple(anyCondition, fc.oneof(pair(-1, 1), pair(-4, 4)), fc.boolean())
  .map(([condition, step, not]) => ({ ...condition, ...step, not }))

const anyTile = fc.tuple(small(0, 3), small(0, 2), small(0, 2), fc.boolean()).map((parts) => tile(...parts))

export const anyRules = fc
  .array(
    fc.record({
      pattern: fc.array(anyTest, { maxLength: 3 }),
      outside: fc.constantFrom(undefined, 0, 1, 'wall'),
      choices: fc.array(fc.array(anyTile, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 2 }),
      stamp: fc.boolean(),
      pivot: mostly(ORIGIN, fc.constant({ x: 0.5, y: 1 })),
      flipX: fc.boolean(),
      flipY: fc.boolean(),
      chance: mostly(1, fc.constant(0.5)),
      noise: mostly(undefined, fc.constant({ seed: 3, scale: 0.2, octaves: 2 })),
      every: mostly({ x: 1, y: 1 }, pair(1, 3)),
      checker: mostly('none', fc.constantFrom('horizontal', 'vertical')),
      offset: mostly(ORIGIN, pair(-20, 20)),
      scatterMax: mostly(ORIGIN, pair(0, 3)),
      alpha: mostly(1, fc.constant(0.5)),
      stops: fc.boolean(),
    }),
    { minLength: 1, maxLength: 5 },
  )
  .map((drafts) => drafts.map((draft, i) => rule(i + 1, [], { size: 9, ...draft })))
