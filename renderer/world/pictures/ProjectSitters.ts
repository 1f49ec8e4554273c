import type { Bitmap, Images } from '../../../shared/draw/bitmap'
import { imagePathsOf, loadImage } from '../../../shared/draw/loadImages'
import { readNeighbours } from '../../../shared/edit/seams/levelInProject'
import { rimOf } from '../../../shared/edit/seams/withNeighbours'
import type { Level } from '../../../shared/level/level'
import { entriesNear } from '../../../shared/project/entriesNear'
import { findEntry, type LevelEntry } from '../../../shared/project/project'
import { watchFiles } from '../../bridge/watchFiles'
import type { Editor } from '../../editor/Editor'
import { decodedImage, imagesState } from '../../editor/images'
import { formatHost } from '../../files/worker/formatHost'
import { loadAndOutline } from '../../objects/projectOutlines'
import type { Sitters } from './LevelPictures'

/** The open project's levels with their art, and the knowledge of when each has changed. */
export class ProjectSitters implements Sitters {
  readonly #revisions = new Map<string, number>()
  readonly #images = new Map<string, Promise<Bitmap | null>>()
  readonly #neighbours = new WeakMap<readonly LevelEntry[], Map<string, readonly LevelEntry[]>>()
  readonly #watch = watchFiles((path) => this.#forgetImage(path))
  readonly #listeners = new Set<() => void>()
  #artRevision = 0

  constructor(private readonly editor: Editor) {
    editor.project.onLevelChanged((id) => {
      this.#revisions.set(id, (this.#revisions.get(id) ?? 0) + 1)
      this.#tell()
    })
  }

  /** Calls back when any version may have changed. Gives the way to stop. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** For when the project has gone. */
  clear(): void {
    this.#images.clear()
    this.#watch([])
    this.#artRevision++
  }

  versionOf(id: string, withSeams: boolean): string {
    const own = `${this.#artRevision} ${this.#revisions.get(id) ?? 0}`
    return withSeams ? `${own} beside ${this.surroundingsOf(id)}` : own
  }

  /** Changes when a level gains or loses a neighbour, or one moves or is edited. */
  surroundingsOf(id: string): string {
    const project = this.editor.project.value
    const entry = project && findEntry(project, id)
    if (!entry) return ''
    if (!this.#neighbours.has(project.levels)) this.#neighbours.set(project.levels, new Map())
    const known = this.#neighbours.get(project.levels)!
    if (!known.has(id)) known.set(id, entriesNear(project, entry))
    return known
      .get(id)!
      .map(
        (other) => `${other.id} ${other.x - entry.x} ${other.y - entry.y} ${this.#revisions.get(other.id)}`,
      )
      .join()
  }

  async load(id: string, withSeams: boolean): Promise<{ level: Level; images: Images } | null> {
    const level = await loadAndOutline(this.editor, id)
    if (!level || !this.editor.project.value) return null
    const rim = withSeams ? rimOf(level, await readNeighbours(this.editor.project.source, id)) : undefined
    const images = new Map<string, Bitmap>()
    for (const [path, loading] of [...imagePathsOf(level)].map(
      (each) => [each, this.#imageAt(each)] as const,
    )) {
      const image = await loading
      if (image) images.set(path, image)
    }
    return { level: rim ? { ...level, rim } : level, images }
  }

  #imageAt(path: string): Promise<Bitmap | null> {
    if (!this.#images.has(path)) {
      const open = decodedImage(this.editor.get(imagesState), path)
      this.#images.set(path, open ? Promise.resolve(open) : loadImage(path, formatHost))
      this.#watch([...this.#images.keys()].filter((each) => !/^(belfry|data):/.test(each)))
    }
    return this.#images.get(path)!
  }

  #forgetImage(path: string): void {
    // The open levels' copy is out of date too, for the moment.
    this.#images.set(path, loadImage(path, formatHost))
    this.#artRevision++
    this.#tell()
  }

  #tell(): void {
    for (const listener of this.#listeners) listener()
  }
}
