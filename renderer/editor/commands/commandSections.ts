import type { MenuEntry } from '../../widgets/MenuItems'
import { commandItems } from './registry'

/** Rows for a menu from lists of command ids, with a line between one list and the next. */
export function commandSections(...sections: (readonly string[])[]): MenuEntry[] {
  return sections.flatMap((ids): MenuEntry[] => ['separator', ...commandItems(...ids)]).slice(1)
}
