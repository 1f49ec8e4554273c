/** As many rules as LDtk's manyRules.ldtk has, and of its shape: 50 groups of the 47 cases of a joined wall. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { buildGrid } from '../../shared/edit/cells/buildGrid'
import { placeAtTop } from '../../shared/edit/layers/layerPlace'
import { addRuleLayer, replaceRules } from '../../shared/edit/rules/ruleLayers'
import { addValueLayer } from '../../shared/edit/rules/valueLayers'
import { writeAs } from '../../shared/formats/testing/memoryHost'
import { finishJob } from '../../shared/job'
import { blobIndexOf, JOIN_STEPS } from '../../shared/level/blobTiles'
import { builtInCell } from '../../shared/level/builtInTiles'
import { makeCell } from '../../shared/level/cell'
import { createLevel } from '../../shared/level/createLevel'
import { hashPosition } from '../../shared/level/dressCells'
import { withCells } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import {
  GROUP_DEFAULTS,
  mapRules,
  RULE_DEFAULTS,
  type CellTest,
  type RuleSet,
} from '../../shared/level/rules'
import { valueLayersOf } from '../../shared/level/values'
import { VIEW_IDS } from '../../shared/views/viewId'
import { withEditor } from './benchEditor'
import { outlastFirstEdit, reportFrames, reportLatency, showView } from './frames'
import { zoomTo } from './gestures'
import { median, report } from './report'

const GROUPS = 50
const LARGE = 2048

/** Only the last group's value is painted, so every cell is tried against all the rules. */
function manyRules(): RuleSet {
  const masks = new Map(Array.from({ length: 256 }, (_, mask) => [blobIndexOf(mask), mask]))
  let nextId = 1
  const groups = Array.from({ length: GROUPS }, (_, i) => {
    const value = GROUPS - i
    const rules = [...masks].map(([shape, mask]) => {
      const matters = (bit: number) => blobIndexOf(mask ^ (1 << bit)) !== shape
      const around = JOIN_STEPS.flatMap(([x, y], bit): CellTest[] =>
        matters(bit) ? [{ kind: 'value', value, x, y, not: !(mask & (1 << bit)) }] : [],
      )
      const pattern: CellTest[] = [...around, { kind: 'value', value, x: 0, y: 0, not: false }]
      const choices = [[{ cell: builtInCell('wall') + shape, column: 0, row: 0, opaque: true }]]
      return { ...RULE_DEFAULTS, id: nextId++, pattern, outside: 0, choices }
    })
    return { ...GROUP_DEFAULTS, id: nextId++, name: `Wall ${value}`, rules }
  })
  return { id: 'walls', name: 'Walls', tilePivot: { x: 0, y: 0 }, groups, nextId }
}

function dressedLevel(side: number, set: RuleSet): Level {
  const blank = createLevel({ width: side, height: side, layers: [] })
  const valued = addValueLayer(blank, placeAtTop(blank, null))
  const { id, values } = valueLayersOf(valued)[0]
  const cave = buildGrid(blank, (x, y) => (hashPosition(x >> 1, y >> 1) % 3 ? 0 : makeCell(values, 1)))
  const painted = withCells(valued, id, finishJob(cave))
  return finishJob(addRuleLayer(painted, id, placeAtTop(painted, null), set))
}

function reportRerun(level: Level, runs: number) {
  const times = Array.from({ length: runs }, (_, run) => {
    const edited = mapRules(level.ruleSets![0], (rule) =>
      rule.id === run + 1 ? { ...rule, flipX: true } : rule,
    )
    const start = performance.now()
    finishJob(replaceRules(level, edited))
    return performance.now() - start
  })
  report(`Editing one of 2,350 rules on ${level.width}²`, median(times), ' ms', `median of ${runs}`)
}

/** A level that is drawn with values starts with one of them in hand. */
async function takeValue(page: Page) {
  await page.getByTitle('Painting with: Wall').waitFor()
}

async function compare(pages: [small: Page, large: Page]) {
  await outlastFirstEdit(...pages)
  for (const page of pages) await zoomTo(page, 'square', 1)
  await reportLatency('2,350 rules', 'square', pages, LARGE)
  for (const viewId of VIEW_IDS) {
    await showView(pages[1], viewId)
    await reportFrames(pages[1], `2,350 rules on ${LARGE}²`, viewId, ['paint'], [1, 0.4])
  }
}

export async function benchRules(parent: string) {
  const folder = join(parent, 'rules')
  mkdirSync(folder)
  const set = manyRules()
  const files: string[] = []
  for (const side of [64, LARGE]) {
    const level = dressedLevel(side, set)
    reportRerun(level, side === LARGE ? 1 : 9)
    files.push(join(folder, `${side}.belfry`))
    writeFileSync(files.at(-1)!, (await writeAs(level, 'belfry')).bytes)
  }
  await withEditor(
    folder,
    files[0],
    (small) => withEditor(folder, files[1], (large) => compare([small, large]), takeValue),
    takeValue,
  )
}
