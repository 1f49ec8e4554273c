/** The frames that are judged together, and how many of them may be late. */
const JUDGED = 20
const MOST_LATE = 4

/** A frame and a quarter, at 60 a second. */
const LATE_MS = 21
/** A late frame that took less than this to draw was held up by something else, such as a slow display. */
const COSTLY_MS = 5

/** Decides when a picture that moves by itself gives up half of a dense display's pixels each way, to stay smooth. */
export class MotionDetail {
  #isHalved = false
  #late: boolean[] = []
  #lastTime: number | null = null

  get isHalved(): boolean {
    return this.#isHalved
  }

  /** `time` is when the frame began, and `cost` how long it took to draw. */
  noteFrame(time: number, cost: number): void {
    const isLate = this.#lastTime !== null && time - this.#lastTime > LATE_MS && cost > COSTLY_MS
    this.#late = [...this.#late.slice(1 - JUDGED), isLate]
    this.#lastTime = time
    // It stays so until the motion stops, since going to and fro would flicker.
    this.#isHalved ||= this.#late.filter(Boolean).length > MOST_LATE
  }

  stop(): void {
    this.#isHalved = false
    this.#late = []
    this.#lastTime = null
  }
}
