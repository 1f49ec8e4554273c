/** Edits of a project's list of levels. Each leaves linear worlds laid out. */
import { InputError } from '../../InputError'
import { boundsOfPoints, cornersOf, type Point, type Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { numberedName } from '../../numberedName'
import { defined, mapSame, withParts } from '../../plainValues'
import { cellPitchOf, entryFor } from '../../project/createProject'
import { laidOut } from '../../project/laidOut'
import type { LevelEntry, Project } from '../../project/project'

export type Placing = Partial<Pick<LevelEntry, 'x' | 'y' | 'depth' | 'world'>>

export function changeEntries(
  project: Project,
  change: (entry: LevelEntry) => Partial<LevelEntry> | undefined,
): Project {
  return laidOut(
    withParts(project, { levels: mapSame(project.levels, (entry) => withParts(entry, change(entry) ?? {})) }),
  )
}

export function changeEntry(project: Project, id: string, fields: Partial<LevelEntry>): Project {
  return changeEntries(project, (entry) => (entry.id === id ? fields : undefined))
}

export function removeEntries(project: Project, ids: readonly string[]): Project {
  return laidOut({ ...project, levels: project.levels.filter(({ id }) => !ids.includes(id)) })
}

/** `name`, or the first of "name 2", "name 3", … that no level has. `gap` stands for any space. */
export function freeLevelName({ levels }: Project, wanted: string, gap = ' '): string {
  const taken = levels.map((entry) => entry.name)
  const name = wanted.replaceAll(' ', gap)
  const stem = name.replace(new RegExp(`${gap}\\d+$`), '')
  return numberedName(taken, name, (number) => `${stem}${gap}${number}`)
}

/** The command line picks a level by its name, so no two have the same. */
export function checkLevelName({ levels }: Project, id: string, name: string): void {
  if (name.trim() === '') throw new InputError('Give a name: a level of a project can’t do without one.')
  if (levels.some((entry) => entry.id !== id && entry.name === name))
    throw new InputError(`There is already a level called “${name}”. Choose another name.`)
}

/** To the right of all the floor's levels, with a gap so that it is joined to none by accident. */
function freePlace(project: Project, world: string, depth: number): Point {
  const others: Rect[] = project.levels.filter((entry) => entry.world === world && entry.depth === depth)
  if (others.length === 0) return { x: 0, y: 0 }
  const { layout, grid } = project.worlds.find(({ id }) => id === world)!
  const step = layout === 'grid' ? grid.width : 2 * cellPitchOf(project.template).width
  const bounds = boundsOfPoints(others.flatMap(cornersOf))
  return { x: (Math.ceil((bounds.x + bounds.width) / step) + 1) * step, y: bounds.y }
}

export function addEntry(
  project: Project,
  level: Level,
  fields: Pick<LevelEntry, 'id'> & Partial<LevelEntry>,
): Project {
  const { world = project.worlds[0]!.id, depth = 0, name = level.name || 'Level' } = fields
  const place = freePlace(project, world, depth)
  const entry = entryFor(level, {
    ...place,
    ...defined(fields),
    world,
    depth,
    name: freeLevelName(project, name),
  })
  return laidOut({ ...project, levels: [...project.levels, entry] })
}
