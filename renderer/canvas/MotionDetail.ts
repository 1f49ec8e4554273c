/** The frames that are judged together, and how many of them may be late. */
const JUDGED = 20
const MOST_LATE = 4

/** A frame and a quarter, at 60 a second. */
const LATE_MS = 21
/** A late frame that took less than this to draw was held up by something else, such as a slow display. */
const COSTLY_MS = 5

/** Longer than a player takes to turn round, since going to and fro would flicker. */
const STILL_MS = 500

/** Decides when a picture that moves by itself gives up half of a dense display's pixels each way, to stay smooth. */
export class MotionDetail {
  #isHalved = false
  #late: boolean[] = []
  #lastTime: number | null = null
  #movedAt = -Infinity

  get isHalved(): boolean {
    return this.#isHalved
  }

  /** For a frame in which the camera moved. `time` is when it began, and `cost` how long it took to draw. */
  noteFrame(time: number, cost: number): void {
    const isLate = this.#lastTime !== null && time - this.#lastTime > LATE_MS && cost > COSTLY_MS
    this.#late = [...this.#late.slice(1 - JUDGED), isLate]
    this.#lastTime = this.#movedAt = time
    this.#isHalved ||= this.#late.filter(Boolean).length > MOST_LATE
  }

  /** For a frame in which it didn't. The wait for the next move isn't lateness. */
  noteStill(time: number): void {
    this.#lastTime = null
    if (time - this.#movedAt > STILL_MS) this.stop()
  }

  stop(): void {
    this.#isHalved = false
    this.#late = []
    this.#lastTime = null
  }
}
