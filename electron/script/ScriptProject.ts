import { renameObjectType } from '../../shared/edit/objects/objectTypes'
import { keptApart, templateWith } from '../../shared/edit/project/admitLevel'
import { addEntry, changeEntry, checkLevelName, freeLevelName } from '../../shared/edit/project/entries'
import { followProject, type Sharing } from '../../shared/edit/project/followProject'
import { sweepLevel } from '../../shared/edit/project/sweeps'
import { emptyTemplateFrom } from '../../shared/edit/project/templateFrom'
import { levelInProject } from '../../shared/edit/seams/levelInProject'
import type { GameToWrite } from '../../shared/formats/project/writeProject'
import type { Level } from '../../shared/level/level'
import { mergeIntoTemplate, touchesShared } from '../../shared/merge/mergeIntoTemplate'
import { measuresOf, withMeasures } from '../../shared/project/createProject'
import { findEntry, type Project, type WholeProject } from '../../shared/project/project'
import { inTurn } from '../files/inTurn'
import type * as Api from './api'
import { mendsFor, reportOn, type Checked } from './checking'
import type { Holder } from './holder'
import { named } from './lookUp'
import { hasNoFile, isOwnFile, pictureOfGame, saveGameCopy } from './output'
import type { ProjectFiles } from './ProjectFiles'
import { text, whole } from './refusals'
import { ScriptLevel } from './ScriptLevel'
import { refuseUnknownType, TypeRenames } from './TypeRenames'

export class ScriptProject implements Api.Project {
  #project: Project
  readonly #levels: Map<string, Level>
  readonly #handles = new Map<string, ScriptLevel>()
  /** The levels whose files are behind. */
  readonly #changed = new Set<string>()
  readonly #files: ProjectFiles | undefined
  readonly #renames = new TypeRenames()
  readonly #checked: Checked = {
    game: () => ({ project: this.#project, levels: new Map(this.#levels) }),
    replace: (id, level) => this.#edit(id, level),
  }

  constructor({ project, levels }: WholeProject, files?: ProjectFiles) {
    this.#project = project
    this.#levels = new Map(levels)
    this.#files = files
  }

  get #sharing(): Sharing {
    return this.#files?.format ?? {}
  }

  get #game(): GameToWrite {
    const levels = new Map(this.#levels)
    const origin = this.#files?.originWith(new Set(this.#changed))
    return { project: this.#project, readLevel: async (id) => levels.get(id)!, origin }
  }

  #handleOf(id: string): ScriptLevel {
    if (this.#handles.has(id)) return this.#handles.get(id)!
    const [levels, edit] = [this.#levels, (level: Level): void => this.#edit(id, level)]
    const holder: Holder = {
      get level() {
        return levels.get(id)!
      },
      set level(level) {
        edit(level)
      },
      path: findEntry(this.#project, id)!.file ?? this.#files?.path,
      sourceFiles: () => this.#files?.paths ?? [],
      checked: { ...this.#checked, chosenId: id },
      renameType: (from, to) => this.renameType(from, to),
      forGames: () => levelInProject(this.#game, id),
      saveInPlace: () => this.save(),
    }
    this.#handles.set(id, new ScriptLevel(holder))
    return this.#handles.get(id)!
  }

  /** Gives the project what an edit did to the shared definitions, and has every level follow. */
  #share(before: Level, after: Level, editedId?: string): void {
    const { template, sweeps } = mergeIntoTemplate(this.#project.template, { before, after }, this.#sharing)
    this.#project = { ...this.#project, template }
    for (const { id, name } of this.#project.levels) {
      const level = this.#levels.get(id)!
      const swept = id === editedId ? level : sweepLevel(level, sweeps)
      const isEdited =
        swept.layers !== level.layers ||
        swept.properties !== level.properties ||
        (this.#sharing.sharesOnlyTypes && swept.tilesets !== level.tilesets)
      if (isEdited) this.#changed.add(id)
      this.#levels.set(id, followProject(swept, template, name, this.#sharing))
    }
  }

  #edit(id: string, after: Level): void {
    const [before, entry] = [this.#levels.get(id)!, findEntry(this.#project, id)!]
    if (after === before) return
    const isRenamed = after.name !== before.name && !this.#sharing.sharesOnlyTypes
    if (isRenamed) checkLevelName(this.#project, id, after.name)
    const name = isRenamed ? after.name : entry.name
    this.#project = changeEntry(this.#project, id, { ...withMeasures(entry, measuresOf(after)), name })
    this.#levels.set(id, after)
    this.#changed.add(id)
    if (touchesShared(before, after)) this.#share(before, after, id)
  }

  get name(): string {
    return this.#project.name
  }

  get levels(): Api.Level[] {
    return this.#project.levels.map(({ id }) => this.#handleOf(id))
  }

  level(name: string): Api.Level {
    return this.#handleOf(named(this.#project.levels, name, 'level').id)
  }

  addLevel(given: Api.Level, place: Parameters<Api.Project['addLevel']>[1] = {}): Api.Level {
    const { x, y, depth } = place
    for (const [key, each] of Object.entries({ x, y, depth })) whole(`A level's ${key}`, each ?? 0)
    const value = ScriptLevel.unwrap(given)
    const isFirst = !this.#files && this.#levels.size === 0
    const shared = isFirst ? emptyTemplateFrom(value) : this.#project.template
    const name = freeLevelName(this.#project, value.name || 'Level', this.#files?.format.nameGap)
    const level = keptApart(value, shared, name, this.#sharing)
    const template = templateWith(shared, level, { keepsBoth: true })
    const { id, file } = this.#files?.placeFor(this.#project, name) ?? { id: crypto.randomUUID() }
    this.#project = addEntry({ ...this.#project, template }, level, { x, y, depth, id, name, file })
    this.#levels.set(id, level)
    this.#changed.add(id)
    this.#share(template, template)
    return this.#handleOf(id)
  }

  renameType(from: string, to: string): void {
    const { template } = this.#project
    refuseUnknownType([template, ...this.#levels.values()], from)
    text("A type's name", to)
    if (template.objectTypes.some(({ name }) => name === from))
      this.#share(template, renameObjectType(template, from, to))
    else for (const [id, level] of this.#levels) this.#edit(id, renameObjectType(level, from, to))
    this.#renames.note(this.#levels.values(), from, to)
  }

  check(): Promise<Api.Report> {
    return reportOn(this.#checked)
  }

  mends(problem: Api.Problem): Promise<Api.Mend[]> {
    return mendsFor(this.#checked, problem)
  }

  picture(options: Api.PictureOptions = {}): Promise<Uint8Array> {
    return pictureOfGame(this.#game, options)
  }

  async save(path?: string, options: Api.SaveOptions = {}): Promise<Api.Saved> {
    const files = this.#files
    if (path !== undefined && !isOwnFile(files?.path, path, options))
      return saveGameCopy(this.#game, files?.paths ?? [], path, options)
    if (!files) throw hasNoFile()
    await inTurn(`script:${files.path}`, () => this.#saveInPlace(files))
    return { losses: [] }
  }

  async #saveInPlace(files: ProjectFiles): Promise<void> {
    const game = this.#game
    const { changed } = game.origin!
    await files.save(game, changed, this.#renames)
    for (const id of changed)
      if ((await game.readLevel(id)) === this.#levels.get(id)) this.#changed.delete(id)
  }
}
