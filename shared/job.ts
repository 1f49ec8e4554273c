/** Work that can be run in slices: it pauses often, giving how much of it is done, from 0 to 1. */
export type Job<T> = Generator<number, T, void>

/** Runs work that offers pauses without taking any. */
export function finishJob<T>(job: Generator<unknown, T, void>): T {
  for (;;) {
    const step = job.next()
    if (step.done) return step.value
  }
}

/** Runs `job` as part `index` of `count` equal parts of a larger one. */
export function* part<T>(job: Job<T>, index: number, count: number): Job<T> {
  for (;;) {
    const step = job.next()
    if (step.done) return step.value
    yield (index + step.value) / count
  }
}
