import type { Level } from '../../shared/level/level'
import { findThings } from '../../shared/level/things'
import { LONE_LEVEL } from '../../shared/play/progress/devices'
import { sameRules } from '../../shared/play/RoleMap'
import type { LevelEntry } from '../../shared/project/project'
import type { Editor } from '../editor/Editor'
import { runInSlices, untilIdle } from '../widgets/pause'
import type { CheckedGame, CheckThread } from './CheckThread'

/** The feed asks for a level's things at once, so they are found beforehand, in slices. */
async function send(feed: CheckThread['feed'], id: string, level: Level): Promise<void> {
  await runInSlices(findThings(level))
  await feed.send(id, level)
}

/** The active tab's level, while that belongs to no project. */
export class CheckedTab implements CheckedGame {
  #sent: { level: Level; documentId: string } | null = null

  constructor(private readonly editor: Editor) {}

  isSent(): boolean {
    const { level, document } = this.editor
    return (
      document.levelId !== undefined || (this.#sent?.level === level && this.#sent.documentId === document.id)
    )
  }

  async sendNext(thread: CheckThread): Promise<void> {
    const { level, document } = this.editor
    if (this.#sent?.documentId !== document.id || !sameRules(this.#sent.level, level)) await thread.reset()
    await send(thread.feed, LONE_LEVEL, level)
    this.#sent = { level, documentId: document.id }
  }
}

/** Every level of one open project, with a tab or without. */
export class CheckedProject implements CheckedGame {
  /** The ids of the levels that have to be sent. */
  readonly changed = new Set<string>()
  readonly documentId: string
  #entries: readonly LevelEntry[] | null = null

  constructor(private readonly editor: Editor) {
    this.documentId = editor.project.document!.id
  }

  get #isOpen(): boolean {
    return this.editor.project.document?.id === this.documentId
  }

  isSent(): boolean {
    return !this.#isOpen || (this.changed.size === 0 && this.#entries === this.editor.project.value!.levels)
  }

  async sendNext({ feed }: CheckThread): Promise<void> {
    const { project } = this.editor
    const { levels } = project.value!
    if (levels !== this.#entries) {
      const known = new Set(this.#entries?.map(({ id }) => id))
      for (const { id } of levels) if (!known.has(id)) this.changed.add(id)
      this.#entries = levels
      await feed.sendEntries(levels)
    } else {
      const [id] = this.changed
      this.changed.delete(id!)
      if (levels.some((entry) => entry.id === id)) await this.#sendLevel(feed, id!)
    }
    for (const id of feed.stale) this.changed.add(id)
  }

  async #sendLevel(feed: CheckThread['feed'], id: string): Promise<void> {
    const { project } = this.editor
    try {
      // Reading a level for the check mustn't hold up what the user is waiting to see.
      if (!project.peek(id)) await untilIdle()
      if (this.#isOpen) await send(feed, id, await project.load(id))
    } catch (error) {
      const { name, message } = error as Error
      if (name === 'InputError') await feed.sendFault(id, message)
      else if (this.#isOpen) throw error
    }
  }
}
