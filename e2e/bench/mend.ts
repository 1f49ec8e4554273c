/** How many random broken levels Mend cures, and how soon. `BELFRY_MEND_LEVELS=15` gives a quick look. */
import { finishJob } from '../../shared/job'
import { applyMend } from '../../shared/mend/applyMend'
import { searchMends } from '../../shared/mend/findMends'
import { brokenLevel } from '../../shared/mend/testing/brokenLevels'
import { isCured } from '../../shared/mend/testing/isCured'
import { Trials } from '../../shared/mend/Trials'
import { asGame } from '../../shared/play/session/gameLevels'
import { median, quantile, report, rounded } from './report'

const LEVELS = Number(process.env.BELFRY_MEND_LEVELS ?? 100)
/** Some offers are also put to a fresh check, which would double the time if all were. */
const CONFIRMED_EVERY = 5
const cpuMs = () => process.cpuUsage().user / 1000

/** Stops at the first offer. */
function mend(mode: string, seed: number) {
  let [trials, start] = [new Trials(), 0]
  // The check that shows a level to be broken is the search's first, and is timed with it.
  const { level, problem, problems } = brokenLevel(mode, seed, (made) => {
    ;[trials, start] = [new Trials(), cpuMs()]
    return finishJob(trials.judge(asGame(made))).problems
  })
  for (const { offers } of searchMends(level, problem, trials)) {
    const [offer] = offers
    if (!offer) continue
    const ms = cpuMs() - start
    if (seed % CONFIRMED_EVERY === 0 && !isCured(problem, problems, applyMend(level, offer)))
      throw new Error(`The offer for ${mode} level ${seed} fails a fresh check.`)
    return [{ ms, size: offer.size }]
  }
  console.log(`  Not mended: ${mode} level ${seed}, ${problem.kind} at ${problem.x}, ${problem.y}`)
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
