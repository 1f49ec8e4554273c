import { defineCommand, type CommandDef } from 'citty'
import type { ExportOption } from '../../shared/formats/format'
import { takesOption } from '../../shared/formats/formats'
import { InputError } from '../../shared/InputError'
import { VIEW_IDS, VIEWS } from '../../shared/views/viewId'
import { absolutePath } from '../files/absolutePath'
import { exportInput } from './exportInput'
import { keepArtArg, levelArg, wallsArg } from './openInput'
import { FORMAT_IDS, outputFormat } from './outputFormat'
import { printNote } from './terminal'
import type { ExportRequest } from './writeExport'

const MAX_SCALE = 64
const FLAGS: Readonly<Record<ExportOption, string>> = {
  view: '--view',
  shadows: '--no-shadows',
  bakeShadows: '--bake-shadows',
  bundle: '--bundle',
  scale: '--scale',
  turn: '--turn',
  unroll: '--unroll',
  rows: '--rows',
}

export const examples = [
  'belfry export cellar.belfry cellar.json',
  'belfry export demo.json tower.png --view tower --scale 2',
  'belfry export demo.json tower.gif --rows 0-20',
  'belfry export town.tmx town.json --walls Collision --watch',
  'belfry export game.belfry-project game.html',
  'belfry export cave.tmx build/cave.tmj --bundle',
]

function scaleOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  const scale = Number(text)
  if (scale > 0 && scale <= MAX_SCALE) return scale
  throw new InputError(`--scale takes a number above 0 and up to ${MAX_SCALE}, such as 0.5, not "${text}"`)
}

function turnOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text)
  throw new InputError(`--turn takes a number of degrees, such as 90, not "${text}"`)
}

function rowsOf(text: string | undefined): ExportRequest['rows'] {
  if (text === undefined) return undefined
  const [, first, last] = /^(\d{1,9})-(\d{1,9})$/.exec(text) ?? []
  if (first && Number(first) <= Number(last)) return { first: Number(first), last: Number(last) }
  throw new InputError(
    `--rows takes a first and a last row, counted from the top, such as 0-20, not "${text}"`,
  )
}

export default defineCommand({
  meta: { name: 'export', description: 'Convert a level or a project, or draw it as a picture' },
  args: {
    in: { type: 'positional', required: true, description: 'The level or project to read, in any format' },
    out: { type: 'positional', required: true, description: 'The file to write' },
    format: {
      type: 'enum',
      options: FORMAT_IDS,
      description: "By default, the one that OUT's extension names",
    },
    level: levelArg,
    view: { type: 'enum', options: [...VIEW_IDS], description: "By default, the level's own layout" },
    shadows: {
      type: 'boolean',
      description: 'Draw shadows even if the level has them off',
      negativeDescription: 'Leave the shadows out',
    },
    'bake-shadows': { type: 'boolean', description: 'Add the shadows as a layer of plain tiles' },
    walls: wallsArg,
    'keep-art': keepArtArg,
    'rerun-rules': {
      type: 'boolean',
      description: "Work every rule layer out afresh, and don't trust stored tiles",
    },
    scale: { type: 'string', valueHint: 'N', description: "A picture's zoom, such as 0.25 or 2" },
    turn: {
      type: 'string',
      valueHint: 'DEGREES',
      description: "Turn a picture's tower, or its Isometric or Hex view",
    },
    unroll: { type: 'boolean', description: 'Draw the whole tower laid flat' },
    rows: { type: 'string', valueHint: 'FIRST-LAST', description: 'The rows that a turning tower shows' },
    bundle: {
      type: 'boolean',
      description: 'Copy the files that OUT needs, so that its folder stands alone',
    },
    'allow-outside': {
      type: 'boolean',
      description: "Let a page or a bundle take art from outside the level's folder and repository",
    },
    watch: { type: 'boolean', description: 'Export again whenever the input, its levels or its art change' },
  },
  async run({ args }) {
    const path = absolutePath(args.out)
    if (args.unroll && args.view && !VIEWS[args.view].round)
      throw new InputError(`--unroll draws the tower, so it can't go with --view ${args.view}`)
    if (args.unroll && args.turn !== undefined)
      throw new InputError("--unroll shows every side of the tower, so it can't go with --turn")
    const request: ExportRequest = {
      input: absolutePath(args.in),
      path,
      scale: scaleOf(args.scale),
      turn: turnOf(args.turn),
      format: args.format ?? (await outputFormat(path)),
      view: args.view,
      unroll: args.unroll,
      rows: rowsOf(args.rows),
      shadows: args.shadows,
      bakeShadows: args['bake-shadows'],
      bundle: args.bundle,
      level: args.level,
      walls: args.walls,
      rerunRules: args['rerun-rules'],
      keepArt: args['keep-art'],
      allowOutside: args['allow-outside'],
    }
    for (const [option, flag] of Object.entries(FLAGS) as [ExportOption, string][]) {
      if (request[option] === undefined || takesOption(request.format, option)) continue
      printNote(`Warning: ${flag} makes no difference to the format ${request.format}.`)
    }
    if (args.watch) await (await import('./watchExport')).watchExport(request)
    else await exportInput(request)
  },
}) as CommandDef
