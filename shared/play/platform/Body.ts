export const STANDING = 0
export const AIRBORNE = 1
export const CLIMBING = 2
/** Going up a one-row step, or through the platform that tops a ladder. */
export const HOISTING = 3
/** Thrown back by a monster. */
export const HURT = 4
export const DASHING = 5
/** Killed, or taken to another place. Only the check leaves a body like this. */
export const GONE = 6
/** Out of sight, on the way through a tunnel. */
export const TUNNELLING = 7

/** The bits of `Body.spent`. */
export const JUMPED_AGAIN = 1
export const DASHED = 2
/** The rise is a spring's, which letting go of a key doesn't cut short. */
export const SPRUNG = 4

/** How many numbers `Body.save` writes. */
export const BODY_LENGTH = 7

/** The player's whole state. It is all whole numbers, so a run repeats exactly on any machine. */
export class Body {
  /** The middle of the feet, from the level's bottom left corner, with y upward. */
  x = 0
  y = 0
  /** Distance a step. */
  vx = 0
  vy = 0
  stance = STANDING
  /** Steps left: in which a jump is allowed, or of the hoist, the hurt, the dash or the tunnel. */
  timer = 0
  /** What has happened since it last had a footing. */
  spent = 0

  get atRest(): boolean {
    return this.vx === 0 && this.vy === 0 && (this.stance === STANDING || this.stance === CLIMBING)
  }

  save(to: Int32Array, at: number): void {
    to[at] = this.x
    to[at + 1] = this.y
    to[at + 2] = this.vx
    to[at + 3] = this.vy
    to[at + 4] = this.stance
    to[at + 5] = this.timer
    to[at + 6] = this.spent
  }

  load(from: Int32Array, at: number): this {
    this.x = from[at]!
    this.y = from[at + 1]!
    this.vx = from[at + 2]!
    this.vy = from[at + 3]!
    this.stance = from[at + 4]!
    this.timer = from[at + 5]!
    this.spent = from[at + 6]!
    return this
  }

  equals(saved: Int32Array, at: number): boolean {
    return (
      this.x === saved[at] &&
      this.y === saved[at + 1] &&
      this.vx === saved[at + 2] &&
      this.vy === saved[at + 3] &&
      this.stance === saved[at + 4] &&
      this.timer === saved[at + 5] &&
      this.spent === saved[at + 6]
    )
  }
}
