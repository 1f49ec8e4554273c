import type { Page } from '@playwright/test'

/** Reads the milliseconds of CPU that the page's own thread has spent on script, which other work doesn't lengthen. */
export async function scriptClock(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * metrics.find(({ name }) => name === 'ScriptDuration')!.value
  }
}
