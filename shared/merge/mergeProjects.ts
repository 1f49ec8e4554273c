import { intersectRects } from '../level/geometry'
import type { Level } from '../level/level'
import { defined } from '../plainValues'
import { laidOut } from '../project/laidOut'
import { findEntry, isLinear, worldOf, type LevelEntry, type Project } from '../project/project'
import { mapSides, type Conflict, type Sides } from './conflict'
import { mergeLevels } from './mergeLevels'
import { mergeList } from './mergeList'
import { mergeValue } from './mergeValue'
import { Referee } from './Referee'
import { sameContent } from './sameContent'

function mergeById<T extends { readonly id: string; readonly name: string }>(
  lists: Sides<readonly T[]>,
  noun: string,
  referee: Referee,
  merge = (sides: Sides<T | undefined>, subject: string): T => mergeValue(sides, subject, referee)!,
): T[] {
  const subjectOf = ({ name }: T): string => `${noun} “${name}”`
  return mergeList(
    lists,
    `the ${noun}s`,
    {
      keyOf: ({ id }) => id,
      subjectOf,
      refereeOf: () => referee,
      merge: (base, ours, theirs) => merge({ base, ours, theirs }, subjectOf(ours)),
    },
    referee,
  )
}

function mergeInner({ base, ours, theirs }: Sides<Level>, subject: string, referee: Referee): Level {
  if (sameContent(base, theirs) || sameContent(ours, theirs)) return ours
  if (sameContent(base, ours)) return theirs
  const { level, conflicts } = mergeLevels(base, ours, theirs)
  for (const { takeTheirs: _unused, ...conflict } of conflicts)
    referee.rule({ ...conflict, subject: [subject, conflict.subject].filter(Boolean).join(', ') })
  return level
}

const overlap = (a: LevelEntry, b: LevelEntry): boolean =>
  a.world === b.world && a.depth === b.depth && intersectRects(a, b) !== null

/** What each side did is sound alone, but not together. Two entries for one file would make a project that can't open. */
function withoutCollisions(
  levels: readonly LevelEntry[],
  sides: Sides<Project>,
  referee: Referee,
): LevelEntry[] {
  const isNew = (test: (a: LevelEntry, b: LevelEntry) => boolean, a: LevelEntry, b: LevelEntry): boolean =>
    test(a, b) &&
    ![sides.ours, sides.theirs].some((side) => {
      const pair = [findEntry(side, a.id), findEntry(side, b.id)] as const
      return pair[0] && pair[1] && test(pair[0], pair[1])
    })
  const dropped = new Set<LevelEntry>()
  for (const [i, a] of levels.entries()) {
    for (const b of levels.slice(i + 1)) {
      const rule = (cause: string): unknown =>
        referee.rule({ subject: `levels “${a.name}” and “${b.name}”`, cause })
      if (a.file && a.file === b.file) {
        rule('both sides gave a level this file, so theirs is left out')
        dropped.add(findEntry(sides.ours, a.id)?.file === a.file ? b : a)
      } else if (isNew(overlap, a, b)) rule('each side placed one of them, and now they overlap')
      else if (isNew((one, other) => one.name === other.name, a, b))
        rule('each side gave one of them this name')
    }
  }
  return levels.filter((entry) => !dropped.has(entry))
}

/** Merges the list of levels, and all that they share. Levels' own files are merged one by one. */
export function mergeProjects(sides: Sides<Project>): { project: Project; conflicts: Conflict[] } {
  const referee = new Referee()
  const part = <K extends keyof Project>(key: K): Sides<Project[K]> => mapSides(sides, (side) => side[key])
  const settings = mergeValue(
    mapSides(sides, ({ name, kept }) => ({ name, kept })),
    'the project',
    referee,
  )
  // In a linear world a place follows from the order, so both sides moving a level is no conflict.
  const entries = mapSides(sides, (side) =>
    side.levels.map((entry) => (isLinear(worldOf(side, entry)) ? { ...entry, x: 0, y: 0 } : entry)),
  )
  const levels = mergeById(entries, 'level', referee)
  const worlds = mergeById(part('worlds'), 'world', referee)
  for (const world of [...sides.ours.worlds, ...sides.theirs.worlds]) {
    const isNeeded = worlds.length === 0 || levels.some((entry) => entry.world === world.id)
    if (!isNeeded || worlds.some(({ id }) => id === world.id)) continue
    referee.rule({
      subject: `world “${world.name}”`,
      cause: 'one side removed it and the other used it, so it stays',
    })
    worlds.push(world)
  }
  const named = mapSides(sides, ({ stamps }) => stamps.map((stamp) => ({ ...stamp, name: stamp.level.name })))
  const stamps = mergeById(named, 'stamp', referee, ({ base, ours, theirs }, subject) => ({
    ...ours!,
    level: mergeInner(
      { base: (base ?? ours)!.level, ours: ours!.level, theirs: theirs!.level },
      subject,
      referee,
    ),
  })).map(({ id, level }) => ({ id, level }))
  const template = mergeInner(part('template'), '', referee)
  const project = laidOut({ ...defined(settings), worlds, levels, template, stamps })
  return {
    project: { ...project, levels: withoutCollisions(project.levels, sides, referee) },
    conflicts: referee.conflicts,
  }
}
