import { expect, it, onTestFinished, vi } from 'vitest'
import { towerFromRows } from '../testing/towerFromRows'
import { CheckFeed } from './CheckFeed'
import { LiveCheck } from './LiveCheck'

async function liveCheckOf(level) {
  const check = new LiveCheck()
  const feed = new CheckFeed(check)
  await feed.send('', level)
  return { check, feed }
}

it('drops a run that an edit overtakes', async () => {
  const rows = ['o     ', ...Array(400).fill('H     ')]
  const tall = towerFromRows(rows)
  const cut = towerFromRows(rows.fill('      ', 300, 390))
  const { check, feed } = await liveCheckOf(tall)
  const stale = check.run()
  await feed.send('', cut)
  const fresh = check.run()
  expect(await stale).toBeNull()
  expect((await fresh).problems).toEqual([{ kind: 'unreachable-coin', x: 0, y: 0, level: '' }])
})

it('says what a run has come to while it goes on', async () => {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 5))
  onTestFinished(() => clock.mockRestore())
  const { check } = await liveCheckOf(towerFromRows(Array(120).fill('Ho  ')))
  const run = check.run()
  const early = check.soFar()
  expect(early).toMatchObject({ problems: [], coins: 120 })
  expect(early.reachableCoins).toBeGreaterThan(0)
  expect(early.reachableCoins).toBeLessThan(120)
  expect((await run).reachableCoins).toBe(120)
  expect(check.soFar()).toBeNull()
})

it('sends the reachable map only when it has changed', async () => {
  const { check } = await liveCheckOf(towerFromRows([' o ']))
  await check.run()
  expect(check.shadesIn('').lit).toEqual(Uint8Array.of(0b111))
  await check.run()
  expect(check.shadesIn('')).toBeUndefined()
})

it('after a slow walk check, waits for a lull before the next', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 300))
  onTestFinished(() => {
    clock.mockRestore()
    vi.useRealTimers()
  })
  const { check } = await liveCheckOf(towerFromRows(['@o'], { mode: 'walk' }))
  await check.run()
  const overtaken = check.run()
  await vi.advanceTimersByTimeAsync(500)
  const last = check.run()
  await vi.advanceTimersByTimeAsync(600)
  expect(await overtaken).toBeNull()
  expect((await last).coins).toBe(1)
})
