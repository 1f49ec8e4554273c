import { checkLevel } from '../../play/check/checkLevel'

const marksOf = ({ kind, x, y, cells = [{ x, y }] }) => cells.map((cell) => `${kind} ${cell.x} ${cell.y}`)

/** Whether a fresh check of a mended level finds none of a problem, and only what it found before. */
export function isCured(problem, problemsBefore, mended) {
  const allowed = new Set(problemsBefore.flatMap(marksOf))
  for (const mark of marksOf(problem)) allowed.delete(mark)
  return checkLevel(mended)
    .problems.flatMap(marksOf)
    .every((mark) => allowed.has(mark))
}
