import { defineCommand, type CommandDef } from 'citty'
import { isProject } from '../../shared/formats/detectFormat'
import { InputError } from '../../shared/InputError'
import { finishJob } from '../../shared/job'
import type { Level } from '../../shared/level/level'
import { checkLevel, createCheck } from '../../shared/play/check/checkLevel'
import {
  adviceOf,
  hasPlace,
  isAboutTheGame,
  summaryOf,
  titleOf,
  type Problem,
  type Verdict,
} from '../../shared/play/check/problem'
import { wholeVerdict, type InLevel } from '../../shared/play/check/wholeVerdict'
import type { Game } from './openGame'
import { keepArtArg, levelArg, openInput, readInput, wallsArg } from './openInput'
import { printOutput } from './terminal'

export const examples = [
  'belfry check tower.json',
  'belfry check town.tmx --walls Collision --json',
  'belfry check game.belfry-project --level Cellar',
]

const EXIT_CODES = { sound: 0, problems: 1, badInput: 2, unfinished: 3 }

/** In a project, `level` is the level's name. */
type Finding = Problem & Partial<InLevel>

function sentenceFor(problem: Problem): string {
  const place = hasPlace(problem) ? ` at ${problem.x}, ${problem.y}` : ''
  return `${titleOf(problem)}${place}. ${adviceOf(problem)}`
}

/** With a chosen level, play begins at its start if it has one, and only its findings are given. */
async function checkProject(game: Game, adjust: (level: Level) => Level): Promise<Verdict<InLevel>> {
  const { project, chosen, path } = game
  if (project.levels.length === 0) throw InputError.inFile(path, 'the project has no levels to check')
  const entries = chosen ? [chosen, ...project.levels.filter((entry) => entry !== chosen)] : project.levels
  const [levels, faults] = [new Map<string, Level>(), new Map<string, string>()]
  for (const { id } of entries) {
    try {
      levels.set(id, adjust(await game.readLevel(id)))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      faults.set(id, error.message)
    }
  }
  const check = createCheck({ project: { levels: entries }, levels })
  for (const [id, fault] of faults) check.setUnreadable(id, fault)
  const found = finishJob(check.run()).levels
  const whole = wholeVerdict(found)
  const names = new Map(entries.map(({ id, name }) => [id, name]))
  const meant = (list: typeof whole.problems): typeof list =>
    list
      .filter((problem) => !chosen || problem.level === chosen.id || isAboutTheGame(problem))
      .map((problem) => ({ ...problem, level: names.get(problem.level)! }))
  const { coins, reachableCoins } = chosen ? found.get(chosen.id)! : whole
  return { ...whole, coins, reachableCoins, problems: meant(whole.problems), warnings: meant(whole.warnings) }
}

function exitCodeOf(problems: readonly Problem[]): number {
  if (problems.some(({ kind }) => kind === 'unreadable-level')) return EXIT_CODES.badInput
  if (problems.some(({ kind }) => kind === 'unfinished')) return EXIT_CODES.unfinished
  return problems.length > 0 ? EXIT_CODES.problems : EXIT_CODES.sound
}

function asJson({ problems, warnings, coins, reachableCoins }: Verdict): string {
  const withMessage = (problem: Problem): Problem & { message?: string } =>
    hasPlace(problem) ? problem : { ...problem, message: sentenceFor(problem) }
  return JSON.stringify({
    ok: problems.length === 0,
    problems: problems.map(withMessage),
    ...(warnings.length > 0 && { warnings: warnings.map(withMessage) }),
    coins,
    reachableCoins,
  })
}

function asLines(verdict: Verdict): string[] {
  const { problems, warnings } = verdict
  const lineFor = (problem: Finding): string =>
    problem.level === undefined || problem.kind === 'no-goal'
      ? sentenceFor(problem)
      : `${problem.level}: ${sentenceFor(problem)}`
  const lines = [...problems, ...warnings].map(lineFor)
  const isAllSaid = lines.length === 1 && warnings[0]?.kind === 'no-goal'
  return isAllSaid ? lines : [...lines, summaryOf(problems.length, verdict)]
}

export default defineCommand({
  meta: { name: 'check', description: 'Find what can’t be reached, traps, soft-locks and broken links' },
  args: {
    in: { type: 'positional', required: true, description: 'The level or project to check, in any format' },
    level: levelArg,
    json: { type: 'boolean', description: 'Print the findings as JSON' },
    mode: { type: 'enum', options: ['platform', 'walk'], description: "By default, the level's own" },
    neighbours: { type: 'enum', options: ['4', '6'], description: "By default, the level's own" },
    walls: wallsArg,
    'keep-art': keepArtArg,
  },
  async run({ args }) {
    const source = await readInput(args.in)
    const options = { level: args.level, walls: args.walls, keepArt: args['keep-art'] }
    const adjust = (level: Level): Level => ({
      ...level,
      mode: args.mode ?? level.mode,
      neighbours: Number(args.neighbours ?? level.neighbours) as Level['neighbours'],
    })
    const verdict = isProject(source)
      ? await checkProject(
          await (await import('./openGame')).openGame(source, { ...options, needsAll: true }),
          adjust,
        )
      : checkLevel(adjust((await openInput(source, options)).level))
    await printOutput(
      args.json
        ? asJson(verdict)
        : asLines(verdict)
            .map((line) => `${args.in}: ${line}`)
            .join('\n'),
    )
    process.exitCode = exitCodeOf(verdict.problems)
  },
}) as CommandDef
