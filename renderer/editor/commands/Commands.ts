import { leaveField } from '../../widgets/focus'
import type { MenuItem } from '../../widgets/MenuItems'
import { runReported } from '../../widgets/reportError'
import { normalShortcut } from '../../widgets/shortcut'
import type { Editor } from '../Editor'
import type { Command, CommandId } from './command'

/** Filled at start-up rather than imported, so that any panel or dialog can name a command without a cycle. */
export class Commands {
  all: readonly Command<CommandId>[] = []
  /** Those that never reach the page, such as a browser's own. */
  unusableShortcuts: readonly string[] = []
  readonly #refreshListeners = new Set<() => void>()
  readonly #runListeners = new Set<(command: Command) => void>()

  constructor(private readonly editor: Editor) {}

  find(id: CommandId): Command<CommandId> | undefined {
    return this.all.find((command) => command.id === id)
  }

  withShortcut(normal: string): Command<CommandId>[] {
    return this.all.filter(({ shortcuts }) =>
      shortcuts?.some((shortcut) => normalShortcut(shortcut) === normal),
    )
  }

  /** The one to show. */
  shortcutOf({ shortcuts }: Command): string | undefined {
    return shortcuts?.find((shortcut) => !this.unusableShortcuts.includes(shortcut))
  }

  readonly isEnabled = (command: Command): boolean => command.enabled?.(this.editor) ?? true

  /** Asks again whether commands are enabled or checked. `startCommands` lists what makes it do so. */
  readonly refresh = (): void => this.#refreshListeners.forEach((listener) => listener())

  readonly onRefresh = (listener: () => void): (() => void) => {
    this.#refreshListeners.add(listener)
    return () => this.#refreshListeners.delete(listener)
  }

  onRun(listener: (command: Command) => void): void {
    this.#runListeners.add(listener)
  }

  /** Runs a command if it is enabled, and reports whatever it throws. */
  async run(id: CommandId): Promise<void> {
    // So that Save includes what was just typed.
    leaveField()
    const command = this.find(id)
    if (!command || !this.isEnabled(command)) return
    for (const listener of this.#runListeners) listener(command)
    await runReported(id, () => {
      const running = command.run(this.editor)
      this.refresh()
      return running
    })
    this.refresh()
  }

  /** Rows for a `Menu`, as the commands stand now. */
  items(...ids: CommandId[]): MenuItem[] {
    return ids
      .flatMap((id) => this.find(id) ?? [])
      .map((command) => ({
        label: command.title,
        icon: command.icon,
        shortcut: this.shortcutOf(command),
        checked: command.checked?.(this.editor),
        disabled: !this.isEnabled(command),
        onSelect: () => void this.run(command.id),
      }))
  }
}
