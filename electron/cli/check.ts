import { defineCommand, type CommandDef } from 'citty'
import type { Level } from '../../shared/level/level'
import { checkLevel } from '../../shared/play/check/checkLevel'
import { adviceOf, hasPlace, summaryOf, titleOf, type Problem } from '../../shared/play/check/problem'
import { keepArtArg, openInput, wallsArg } from './openInput'
import { printOutput } from './terminal'

export const examples = ['belfry check tower.json', 'belfry check town.tmx --walls Collision --json']

function lineFor(problem: Problem): string {
  const place = hasPlace(problem) ? ` at ${problem.x}, ${problem.y}` : ''
  return `${titleOf(problem)}${place}. ${adviceOf(problem)}`
}

export default defineCommand({
  meta: { name: 'check', description: 'Find unreachable coins and exits, and traps' },
  args: {
    in: { type: 'positional', required: true, description: 'The level to check, in any format' },
    json: { type: 'boolean', description: 'Print the findings as JSON' },
    mode: { type: 'enum', options: ['platform', 'walk'], description: "By default, the level's own" },
    neighbours: { type: 'enum', options: ['4', '6'], description: "By default, the level's own" },
    walls: wallsArg,
    'keep-art': keepArtArg,
  },
  async run({ args }) {
    const { level } = await openInput(args.in, { walls: args.walls, keepArt: args['keep-art'] })
    const neighbours = Number(args.neighbours ?? level.neighbours) as Level['neighbours']
    const findings = checkLevel({ ...level, mode: args.mode ?? level.mode, neighbours })
    const { problems, warnings, coins, reachableCoins } = findings
    if (args.json) {
      const listed = problems.map((problem) =>
        hasPlace(problem) ? problem : { ...problem, message: lineFor(problem) },
      )
      await printOutput(
        JSON.stringify({ ok: problems.length === 0, problems: listed, coins, reachableCoins }),
      )
    } else {
      const lines = [...[...problems, ...warnings].map(lineFor), summaryOf(problems.length, findings)]
      await printOutput(lines.map((line) => `${args.in}: ${line}`).join('\n'))
    }
    if (problems.length > 0) process.exitCode = 1
  },
}) as CommandDef
