import { afterEach, expect, test, vi } from 'vitest'
import { WorkKeeper } from './WorkKeeper'

vi.stubGlobal('document', { hidden: true })

let isEditing = true
afterEach(() => (isEditing = false))

/** Its tab is edited again during every write. Each edit is a number. */
function busyKeeper({ chores = 0, failures = 0 }) {
  isEditing = true
  let edits = 0
  const journal = {
    recorded: 0,
    get isUntidy() {
      return chores > 0
    },
    tidy: async () => chores--,
    async record(work) {
      if (isEditing) void edit()
      if (failures-- > 0) throw new Error('the disk is full')
      journal.recorded = work
    },
  }
  const keeper = new WorkKeeper(journal, { work: () => edits, report() {} })
  function edit() {
    edits++
    return keeper.catchUp()
  }
  return { journal, edit }
}

test.each([
  ['at once', {}],
  ['once its base is whole', { chores: 3 }],
  ['after a failure', { failures: 1 }],
])('work counts as kept %s, though editing never pauses', async (_, troubles) => {
  const { journal, edit } = busyKeeper(troubles)
  await edit()
  expect(journal.recorded).toBeGreaterThanOrEqual(1)
  expect(journal.isUntidy).toBe(false)
})
