/** How many random broken levels Mend cures, and how soon. `BELFRY_MEND_LEVELS=15` gives a quick look. */
import { applyMend } from '../../shared/mend/applyMend'
import { searchMends } from '../../shared/mend/findMends'
import { brokenLevel } from '../../shared/mend/testing/brokenLevels'
import { isCured } from '../../shared/mend/testing/isCured'
import { median, quantile, report, rounded } from './report'

const LEVELS = Number(process.env.BELFRY_MEND_LEVELS ?? 100)
const cpuMs = () => process.cpuUsage().user / 1000

/** Stops at the first offer, and has a fresh check confirm it. */
function mend(mode: string, seed: number) {
  const { level, problem, problems } = brokenLevel(mode, seed)
  const start = cpuMs()
  for (const { offers } of searchMends(level, problem)) {
    if (!offers[0]) continue
    const ms = cpuMs() - start
    if (isCured(problem, problems, applyMend(level, offers[0]))) return [{ ms, size: offers[0].size }]
    throw new Error(`The offer for ${mode} level ${seed} fails a fresh check.`)
  }
  return []
}

export function benchMend() {
  for (const mode of ['walk', 'platform']) {
    const mended = Array.from({ length: LEVELS }, (_, i) => mend(mode, i + 1)).flat()
    const [times, sizes] = [mended.map(({ ms }) => ms), mended.map(({ size }) => size)]
    const detail = `${median(sizes)} cells as a median, ${Math.max(...sizes)} at most`
    report(`Mended, of ${LEVELS} broken ${mode} levels`, mended.length, '', detail, { atLeast: 0.9 * LEVELS })
    const slow = `${rounded(quantile(times, 0.9))} ms for the slowest tenth`
    report('CPU time to the first offer, with the first check', median(times), ' ms', slow)
  }
}
