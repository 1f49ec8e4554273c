import { expect, it, onTestFinished, vi } from 'vitest'
import { changedRoleChunks } from '../changedRoleChunks'
import { rulesOf } from '../RoleMap'
import { towerFromRows } from '../testing/towerFromRows'
import { LiveCheck } from './LiveCheck'

function liveCheckOf(level) {
  const check = new LiveCheck()
  check.reset(rulesOf(level))
  check.patch([...changedRoleChunks(null, level)])
  return check
}

it('drops a run that an edit overtakes', async () => {
  const rows = ['o     ', ...Array(400).fill('H     ')]
  const tall = towerFromRows(rows)
  const cut = towerFromRows(rows.fill('      ', 300, 390))
  const check = liveCheckOf(tall)
  const stale = check.run()
  check.patch([...changedRoleChunks(tall, cut)])
  const fresh = check.run()
  expect(await stale).toBeNull()
  expect((await fresh).problems).toEqual([{ kind: 'unreachable-coin', x: 0, y: 0 }])
})

it('sends the reachable map only when it has changed', async () => {
  const check = liveCheckOf(towerFromRows([' o ']))
  expect((await check.run()).reachable).toEqual(Uint8Array.of(0b111))
  expect((await check.run()).reachable).toBeNull()
})

it('after a slow walk check, waits for a lull before the next', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 300))
  onTestFinished(() => {
    clock.mockRestore()
    vi.useRealTimers()
  })
  const check = liveCheckOf(towerFromRows(['@o'], { mode: 'walk' }))
  await check.run()
  const overtaken = check.run()
  await vi.advanceTimersByTimeAsync(500)
  const last = check.run()
  await vi.advanceTimersByTimeAsync(600)
  expect(await overtaken).toBeNull()
  expect((await last).coins).toBe(1)
})
