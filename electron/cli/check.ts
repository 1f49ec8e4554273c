import { defineCommand, type CommandDef } from 'citty'
import { isProject } from '../../shared/formats/detectFormat'
import { InputError } from '../../shared/InputError'
import type { Level } from '../../shared/level/level'
import { createCheck } from '../../shared/play/check/checkLevel'
import { hasPlace, summaryOf, type Problem } from '../../shared/play/check/problem'
import { asGame } from '../../shared/play/session/gameLevels'
import { judge, sentenceFor, type Finding, type Judged, type Subject } from './judge'
import type { Game } from './openGame'
import { keepArtArg, levelArg, openInput, readInput, wallsArg } from './openInput'
import { printOutput } from './terminal'

export const examples = [
  'belfry check tower.json',
  'belfry check tower.json --difficulty',
  'belfry check town.tmx --walls Collision --json',
  'belfry check game.belfry-project --level Cellar',
]

const EXIT_CODES = { sound: 0, problems: 1, badInput: 2, unfinished: 3 }

/** With a chosen level, play begins at its start if it has one. */
async function projectSubject(game: Game, adjust: (level: Level) => Level): Promise<Subject> {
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
  const whole = { project: { levels: entries }, levels }
  const check = createCheck(whole)
  for (const [id, fault] of faults) check.setUnreadable(id, fault)
  return { game: whole, check, chosenId: chosen?.id }
}

function exitCodeOf(problems: readonly Problem[]): number {
  if (problems.some(({ kind }) => kind === 'unreadable-level')) return EXIT_CODES.badInput
  if (problems.some(({ kind }) => kind === 'unfinished' || kind === 'unrated')) return EXIT_CODES.unfinished
  return problems.length > 0 ? EXIT_CODES.problems : EXIT_CODES.sound
}

function asJson({ problems, warnings, remarks, coins, reachableCoins, difficulty }: Judged): string {
  const withMessage = (problem: Problem): Problem & { message?: string } =>
    hasPlace(problem) ? problem : { ...problem, message: sentenceFor(problem) }
  return JSON.stringify({
    ok: problems.length === 0,
    problems: problems.map(withMessage),
    ...(warnings.length > 0 && { warnings: warnings.map(withMessage) }),
    ...(remarks.length > 0 && { remarks }),
    coins,
    reachableCoins,
    difficulty: difficulty?.json,
  })
}

function asLines(verdict: Judged): string[] {
  const { problems, warnings, remarks, difficulty } = verdict
  const lineFor = (problem: Finding): string =>
    problem.level === undefined || problem.kind === 'no-goal'
      ? sentenceFor(problem)
      : `${problem.level}: ${sentenceFor(problem)}`
  const lines = [...problems, ...warnings, ...remarks].map(lineFor).concat(difficulty?.lines ?? [])
  const isAllSaid = lines.length === 1 && warnings[0]?.kind === 'no-goal'
  return isAllSaid ? lines : [...lines, summaryOf(problems.length, verdict)]
}

export default defineCommand({
  meta: { name: 'check', description: 'Find what can’t be reached, traps, soft-locks and broken links' },
  args: {
    in: { type: 'positional', required: true, description: 'The level or project to check, in any format' },
    level: levelArg,
    json: { type: 'boolean', description: 'Print the findings and the difficulty as JSON' },
    difficulty: {
      type: 'boolean',
      description: 'Give the par time and the hardest jump, as --json does unless told --no-difficulty',
    },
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
    const loneSubject = (level: Level): Subject => ({ game: asGame(level), check: createCheck(level) })
    const subject = isProject(source)
      ? await projectSubject(
          await (await import('./openGame')).openGame(source, { ...options, needsAll: true }),
          adjust,
        )
      : loneSubject(adjust((await openInput(source, options)).level))
    const verdict = await judge(subject, args.difficulty ?? Boolean(args.json))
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
