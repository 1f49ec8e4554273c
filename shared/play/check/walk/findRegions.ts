import { neighbourSteps } from '../../../level/neighbours'
import { IDENTITY_BITS, isWalkable, ROLE_BIT } from '../../../level/role'
import { isStaggered } from '../../../level/stagger'
import type { RoleMap } from '../../RoleMap'
import { canClimb } from '../../walk/canStep'
import { packGraph, strongComponents } from '../strongComponents'

const CELLS_BETWEEN_PAUSES = 1 << 17
export const NO_REGION = -1

/** The sets of walkable cells that lead to each other without setting anything off. */
export interface Regions {
  /** By cell index; `NO_REGION` where no one can walk. */
  readonly regionOf: Int32Array
  /** The index of each region's first cell. */
  readonly firstCells: number[]
  /** The regions that one step leads to from each. */
  readonly neighbours: ReturnType<typeof packGraph>
}

const PLAIN = 0
const MARKED_BITS = ROLE_BIT.exit | ROLE_BIT.hazard | ROLE_BIT.checkpoint

/** Joins cells into patches as the rows go by, and notes the steps from one patch to another. */
class Survey {
  readonly patchOf: Int32Array
  /** What each patch sets off. Only those of a kind are joined. */
  readonly kinds: (number | string)[] = []
  readonly firstCells: number[] = []
  /** Flat pairs of patches. */
  readonly steps: number[] = []
  readonly #leaders: number[] = []
  readonly #roles: RoleMap
  readonly #deviceKinds: ReadonlyMap<number, string>

  constructor(roles: RoleMap, deviceKinds: ReadonlyMap<number, string>) {
    this.#roles = roles
    this.#deviceKinds = deviceKinds
    this.patchOf = new Int32Array(roles.bits.length).fill(NO_REGION)
  }

  leaderOf(patch: number): number {
    const leaders = this.#leaders
    while (leaders[patch] !== patch) patch = leaders[patch] = leaders[leaders[patch]!]!
    return patch
  }

  /** Gives each run of like cells in a row one patch. */
  labelRow(y: number): void {
    const { patchOf, kinds } = this
    const { bits, heights, rules } = this.#roles
    const hasRuns = !isStaggered(rules.layout)
    let run = NO_REGION
    for (let index = y * rules.width, end = index + rules.width; index < end; index++) {
      const cell = bits[index]!
      if (!isWalkable(cell)) {
        run = NO_REGION
        continue
      }
      const kind = cell & (MARKED_BITS | IDENTITY_BITS) ? this.#kindAt(index) : PLAIN
      const isEven = hasRuns && kind === PLAIN && !(cell & ROLE_BIT.ramp)
      const goesOn = run !== NO_REGION && isEven && (!heights || heights[index] === heights[index - 1])
      patchOf[index] = goesOn ? run : kinds.push(kind) - 1
      if (!goesOn) {
        this.#leaders.push(patchOf[index]!)
        this.firstCells.push(index)
      }
      run = isEven ? patchOf[index]! : NO_REGION
    }
  }

  /** Looks from each cell of a row to its neighbours on the left and above. */
  joinRow(y: number): void {
    const { patchOf } = this
    const { rules } = this.#roles
    const { width, wrap } = rules
    const hasRuns = !isStaggered(rules.layout)
    const backSteps = [0, 1].map((x) =>
      neighbourSteps(rules, x, y).filter((step) => step.y < 0 || (step.y === 0 && step.x < 0)),
    )
    for (let x = 0, index = y * width; x < width; x++, index++) {
      const patch = patchOf[index]!
      if (patch === NO_REGION) continue
      // In the midst of two runs, one above the other, there is nothing new to see.
      if (hasRuns && y > 0 && x > 0 && x + 1 < width && patch === patchOf[index - 1]) {
        const above = patchOf[index - width]
        if (above === patchOf[index - width - 1] && above === patchOf[index - width + 1]) continue
      }
      for (const step of backSteps[x & 1]!) {
        const column = wrap ? (x + step.x + width) % width : x + step.x
        if (y + step.y >= 0 && column >= 0 && column < width) this.#meet(index, (y + step.y) * width + column)
      }
    }
  }

  #kindAt(index: number): number | string {
    const marks = this.#roles.bits[index]! & MARKED_BITS
    const devices = this.#deviceKinds.get(index)
    // Each cell of a checkpoint is a different place to come back to.
    if (marks & ROLE_BIT.checkpoint) return -1 - index
    return devices ? `${marks} ${devices}` : marks
  }

  #meet(a: number, b: number): void {
    const { patchOf, kinds, steps } = this
    const [one, other] = [patchOf[a]!, patchOf[b]!]
    if (other === NO_REGION || one === other) return
    const [there, back] = [canClimb(this.#roles, a, b), canClimb(this.#roles, b, a)]
    if (there && back && kinds[one] === kinds[other]) {
      const [first, second] = [this.leaderOf(one), this.leaderOf(other)]
      this.#leaders[Math.max(first, second)] = Math.min(first, second)
      return
    }
    if (there) steps.push(one, other)
    if (back) steps.push(other, one)
  }
}

/** `deviceKinds` has a name for the set of devices in each cell that has any. */
export function* findRegions(
  roles: RoleMap,
  deviceKinds: ReadonlyMap<number, string>,
): Generator<void, Regions> {
  const { width, height } = roles.rules
  const survey = new Survey(roles, deviceKinds)
  const rowsBetweenPauses = Math.ceil(CELLS_BETWEEN_PAUSES / width)
  for (let y = 0; y < height; y++) {
    survey.labelRow(y)
    survey.joinRow(y)
    if ((y + 1) % rowsBetweenPauses === 0) yield
  }

  // Drops that come round again join plain patches too.
  const { kinds, patchOf } = survey
  const steps = survey.steps.map((patch) => survey.leaderOf(patch))
  const plainSteps = steps.filter((_, i) => kinds[steps[i]!] === PLAIN && kinds[steps[i ^ 1]!] === PLAIN)
  const loops =
    plainSteps.length > 0 ? strongComponents(packGraph(kinds.length, plainSteps)).componentOf : null
  const regionOfSet = new Int32Array(kinds.length).fill(NO_REGION)
  const firstCells: number[] = []
  const regionOfPatch = survey.firstCells.map((cell, patch) => {
    const leader = survey.leaderOf(patch)
    const set = loops ? loops[leader]! : leader
    if (regionOfSet[set] === NO_REGION) regionOfSet[set] = firstCells.push(cell) - 1
    return regionOfSet[set]!
  })
  renumber(patchOf, regionOfPatch)
  const neighbours = packGraph(
    firstCells.length,
    steps.map((patch) => regionOfPatch[patch]!),
  )
  return { regionOf: patchOf, firstCells, neighbours }
}

function renumber(cells: Int32Array, numbers: readonly number[]): void {
  for (let i = 0; i < cells.length; i++) if (cells[i] !== NO_REGION) cells[i] = numbers[cells[i]!]!
}
