import { expect, test } from 'vitest'
import { normalShortcut } from '../widgets/shortcut'
import { ALL_COMMANDS } from './allCommands'

test('no two commands have one id', () => {
  const ids = ALL_COMMANDS.map(({ id }) => id)
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([])
})

test('no shortcut is out of reach behind a command that is always enabled', () => {
  const taken = new Map()
  const clashes = []
  for (const command of ALL_COMMANDS) {
    const { id, shortcuts = [] } = command
    for (const shortcut of shortcuts.map((written) => normalShortcut(written))) {
      if (taken.has(shortcut)) clashes.push(`${shortcut}: ${taken.get(shortcut)} hides ${id}`)
      if (!command.enabled) taken.set(shortcut, id)
    }
  }
  expect(clashes).toEqual([])
})
