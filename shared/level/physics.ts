/** Platform mode's measures, in metres and seconds. */
export interface Measures {
  readonly gravity: number
  readonly maxFallSpeed: number
  readonly runSpeed: number
  readonly jumpSpeed: number
  readonly climbSpeed: number
  readonly bodyWidth: number
  readonly bodyHeight: number
  readonly cellWidth: number
  readonly cellHeight: number
}

/** What a pickup can grant, and a hero can have from the start. */
export const HERO_ABILITIES = ['doubleJump', 'wallJump', 'dash'] as const
export type HeroAbility = (typeof HERO_ABILITIES)[number]

/**
 * `variableJump`: letting go of the key cuts a jump short.
 * `uncappedJump`: a jump may be faster than `maxFallSpeed`, which otherwise holds upward too.
 */
export const PHYSICS_FLAGS = ['variableJump', 'uncappedJump', ...HERO_ABILITIES] as const
type PhysicsFlag = (typeof PHYSICS_FLAGS)[number]

export const USUAL_GRACE_TIME = 0.2
export const MAX_GRACE_TIME = 1

/** How the hero moves. What the tower game lacks is absent unless it is used. */
export interface Physics extends Measures, Readonly<Partial<Record<PhysicsFlag, boolean>>> {
  /** For how long a jump is still allowed after running off an edge. */
  readonly graceTime?: number
}

export const TOWER_PHYSICS: Measures = {
  gravity: 39.2,
  maxFallSpeed: 18,
  runSpeed: 10,
  jumpSpeed: 15,
  climbSpeed: 8,
  bodyWidth: 1.5,
  bodyHeight: 2,
  cellWidth: 3,
  cellHeight: 1,
}

export function takeOffSpeed({ jumpSpeed, maxFallSpeed, uncappedJump }: Physics): number {
  return uncappedJump ? jumpSpeed : Math.min(jumpSpeed, maxFallSpeed)
}

export function startingAbilities(physics: Physics): HeroAbility[] {
  return HERO_ABILITIES.filter((ability) => physics[ability])
}
