/** A project's log is one snapshot of all but its levels. Each level with unsaved edits has a log as a tab does. */
import { decode, encode } from '@msgpack/msgpack'
import { basename } from 'pathe'
import type { Recovered } from '../bridge/results'
import type { Sweep } from '../edit/project/sweeps'
import { exactJson, parseExactJson } from '../formats/json/exactJson'
import type { ProjectFormatId } from '../formats/projectFormat'
import { InputError } from '../InputError'
import type { Level } from '../level/level'
import { levelToParts, partsToLevel } from '../level/levelParts'
import type { Project } from '../project/project'
import { applyChange, findChange, type Change } from './change'
import type { RunJob } from './Journal'
import { RECOVERY_VERSION, type LogStore } from './logFormat'

export interface ProjectWork {
  readonly file: { readonly path: string; readonly format: ProjectFormatId; readonly stamp: string } | null
  /** The stamps of the format's other files. */
  readonly parts: readonly (readonly [path: string, stamp: string])[]
  /** As its file had it. */
  readonly saved: Project | null
  /** `null` if only its levels have been edited. */
  readonly project: Project | null
  readonly sweeps: readonly Sweep[]
  /** How many of those the levels' files have had. */
  readonly swept: { readonly all: number; readonly levels: readonly (readonly [id: string, count: number])[] }
  /** The levels that have documents. A log is there only if that level had unsaved edits. */
  readonly levels: readonly { readonly id: string; readonly log: string; readonly hasTab: boolean }[]
}

interface ProjectSnapshot {
  readonly version: number
  /** The work as JSON, with each small level in it as its place in `inner`. */
  readonly project: string
  readonly inner: readonly Change[]
}

function mapInner(work: ProjectWork, change: (level: Level) => Level): ProjectWork {
  const map = (project: Project | null): Project | null =>
    project && {
      ...project,
      template: change(project.template),
      stamps: project.stamps.map(({ id, level }) => ({ id, level: change(level) })),
    }
  return { ...work, saved: map(work.saved), project: map(work.project) }
}

/** Keeps a project's unsaved work in the recovery store. Await each call before making the next. */
export class ProjectJournal {
  readonly #packed = new WeakMap<Level, Change>()

  constructor(
    private readonly store: LogStore,
    private readonly log: string,
    private readonly run: RunJob,
  ) {}

  async record(work: ProjectWork): Promise<void> {
    const places = new Map<Level, number>()
    const outline = mapInner(work, (level) => {
      if (!places.has(level)) places.set(level, places.size)
      return places.get(level) as unknown as Level
    })
    for (const level of places.keys())
      if (!this.#packed.has(level))
        this.#packed.set(level, await this.run(findChange({ grids: new Map() }, levelToParts(level))))
    const inner = [...places.keys()].map((level) => this.#packed.get(level)!)
    const snapshot: ProjectSnapshot = { version: RECOVERY_VERSION, project: exactJson(outline), inner }
    const name = (work.file ? basename(work.file.path) : (work.project ?? work.saved)!.name).slice(0, 200)
    await this.store.snapshot(this.log, { name, path: work.file?.path ?? null }, encode(snapshot))
  }

  close(): Promise<void> {
    return this.store.discard(this.log)
  }
}

/** The work that a `ProjectJournal` left. `null` if the log is a level's. */
export function replayProjectLog(log: Recovered): ProjectWork | null {
  const snapshot = decode(log.snapshot) as Partial<ProjectSnapshot>
  if (snapshot.project === undefined) return null
  if (snapshot.version! > RECOVERY_VERSION)
    throw InputError.inFile(log.name, 'a newer Belfry left this work; update Belfry to restore it')
  const inner = snapshot.inner!.map((change) => partsToLevel(applyChange({ grids: new Map() }, change)))
  return mapInner(
    parseExactJson(snapshot.project) as ProjectWork,
    (place) => inner[place as unknown as number]!,
  )
}
