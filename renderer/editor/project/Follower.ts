import { followProject } from '../../../shared/edit/project/followProject'
import { sweepLevel, type Sweep } from '../../../shared/edit/project/sweeps'
import type { Level } from '../../../shared/level/level'
import { findEntry } from '../../../shared/project/project'
import { formatOfProject, sweptCountOf, type ProjectDocument } from './projectDocument'

interface Followed {
  readonly causes: readonly unknown[]
  readonly level: Level
}

function causesOf({ project, sweeps }: ProjectDocument, id: string): unknown[] {
  return [project.template, sweeps.length, findEntry(project, id)?.name]
}

/**
 * Brings any version of a level up to date with its project. What is shared thus lies outside the levels'
 * histories, and an undo in one tab never rewinds what another did to it.
 */
export class Follower {
  /** How many of the project's sweeps each version has had. */
  readonly #swept = new WeakMap<Level, number>()
  readonly #followed = new WeakMap<Level, Followed>()
  /** Room that the user has given a level isn't cut off. */
  readonly #edited = new WeakSet<Level>()

  /** For a version that was made just now. One that is known already stays as it is. */
  markAsNew({ sweeps }: ProjectDocument, level: Level): void {
    this.#edited.add(level)
    if (!this.#swept.has(level)) this.#swept.set(level, sweeps.length)
  }

  /** For a version that has come from the disk. */
  markAsRead({ sweptOnDisk }: ProjectDocument, id: string, level: Level): void {
    this.#edited.delete(level)
    if (!this.#swept.has(level)) this.#swept.set(level, sweptCountOf(sweptOnDisk, id))
  }

  /** For an edit that left all that is shared alone, which then costs nothing more. */
  markAsFollowing(document: ProjectDocument, id: string, level: Level): void {
    this.markAsNew(document, level)
    if (this.#swept.get(level) === document.sweeps.length)
      this.#followed.set(level, { causes: causesOf(document, id), level })
  }

  /** Those that it hasn't had yet. */
  sweepsDue(document: ProjectDocument, level: Level): Sweep[] {
    if (!this.#swept.has(level)) this.#swept.set(level, document.sweeps.length)
    return document.sweeps.slice(this.#swept.get(level))
  }

  swept(document: ProjectDocument, level: Level): Level {
    return sweepLevel(level, this.sweepsDue(document, level))
  }

  /** The same value, while the project shares the same. */
  follow(document: ProjectDocument, id: string, stored: Level): Level {
    const causes = causesOf(document, id)
    const known = this.#followed.get(stored)
    if (known?.causes.every((cause, i) => cause === causes[i])) return known.level
    const { project } = document
    const name = findEntry(project, id)?.name ?? stored.name
    const format = formatOfProject(document)
    const level = followProject(
      this.swept(document, stored),
      project.template,
      name,
      this.#edited.has(stored) ? { ...format, fitLevel: undefined } : format,
    )
    this.#followed.set(stored, { causes, level })
    if (level !== stored) this.markAsFollowing(document, id, level)
    return level
  }
}
