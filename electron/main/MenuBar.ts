import { Menu } from 'electron'
import type { ArgsOf } from '../../shared/bridge/methods'
import { menuTemplate } from './menuTemplate'

type Description = ArgsOf<'setMenu'>

const WITHOUT_A_PAGE: Description = {
  menus: ['File', 'Edit'].map((title) => ({ title, sections: [] })),
  typing: true,
}

export class MenuBar {
  private description = WITHOUT_A_PAGE
  private openDialogs = 0

  /** Replaces Electron's default menu at once, since that binds reload and page zoom. */
  constructor(private readonly run: (id: string) => void) {
    this.show()
  }

  show(description = WITHOUT_A_PAGE): void {
    this.description = description
    this.apply()
  }

  /** A native dialog has text fields of its own, and no command should run behind it. */
  async duringDialog<T>(dialog: () => Promise<T>): Promise<T> {
    if (process.platform !== 'darwin') return dialog()
    this.openDialogs++
    this.apply()
    try {
      return await dialog()
    } finally {
      this.openDialogs--
      this.apply()
    }
  }

  private apply(): void {
    const description = this.openDialogs > 0 ? WITHOUT_A_PAGE : this.description
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(description, this.run)))
  }
}
