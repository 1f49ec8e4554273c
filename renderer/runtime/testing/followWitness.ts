import { finishJob } from '../../../shared/job'
import { createCheck } from '../../../shared/play/check/checkLevel'
import { wholeVerdict } from '../../../shared/play/check/wholeVerdict'
import { DASH, DOWN, JUMP, LEFT, RELEASE, RIGHT, UP } from '../../../shared/play/keys'

const BUTTONS = Object.entries({ left: LEFT, right: RIGHT, up: UP, down: DOWN, jump: JUMP, dash: DASH })

/** The check's way to the exit, as a player would take it: a cell to walk to, or the buttons held for one step. */
export function wayToExit(game) {
  const check = createCheck(game)
  const exit = wholeVerdict(finishJob(check.run()).levels).prizes.find(({ role }) => role === 'exit')
  let isJumping = false
  return check.witness(exit).map((entry) => {
    if (typeof entry !== 'number') return { x: entry.x, y: entry.y }
    const isJump = (entry & JUMP) !== 0
    isJumping = isJump || (isJumping && !(entry & RELEASE))
    return {
      isJump,
      held: BUTTONS.flatMap(([name, key]) => ((entry | (isJumping ? JUMP : 0)) & key ? name : [])),
    }
  })
}

/** Uses only the public face of a game, and nothing from outside itself, so that a page can run it. */
export function followWay(game, way) {
  let hasJumped = false
  const stop = game.on('teleport', () => (hasJumped = true))
  for (const move of way) {
    if (move.held) {
      if (move.isJump) game.release('jump')
      for (const button of ['left', 'right', 'up', 'down', 'jump', 'dash'])
        game[move.held.includes(button) ? 'press' : 'release'](button)
      game.step()
      continue
    }
    if (!game.walkTo(move)) throw new Error(`There is no way to ${move.x}, ${move.y}`)
    const isThere = () => hasJumped || (game.player.cell.x === move.x && game.player.cell.y === move.y)
    hasJumped = false
    for (let steps = 0; steps < 200 && !isThere(); steps++) game.step()
  }
  stop()
}
