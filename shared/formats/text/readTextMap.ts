import { parse } from 'pathe'
import { InputError } from '../../InputError'
import { AUTO_SLOTS } from '../../level/layer'
import { sizeProblem } from '../../level/limits'
import { decodeText } from '../bytes/decodeText'
import { placeInText } from '../bytes/placeInText'
import type { Reader } from '../format'
import { digitPlaces, levelFromText } from './levelFromText'
import { promisedByName } from './promisedByName'
import { NOT_A_CELL, TEXT_LEGEND } from './textLegend'

const ADVICE = `a text map holds only spaces and ${[...TEXT_LEGEND.keys()].join(' ').trim()}`

function nameOf(character: string): string {
  if (character === '\t') return 'a tab'
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
  return /[\p{C}\p{Z}]/u.test(character) ? `the invisible character ${code}` : `"${character}"`
}

/** The lines from the first that holds something to the last. */
function rowsOf(text: string): string[] {
  let [start, end] = [0, text.length]
  while (text[start] === '\n') start++
  while (text[end - 1] === '\n') end--
  return start < end ? text.slice(start, end).split('\n', 2 ** 24) : []
}

export const readTextMap: Reader = async (source) => {
  const { path } = source
  const text = decodeText(source).replaceAll(/\r\n?/g, '\n')
  const stranger = NOT_A_CELL.exec(text)
  if (stranger) {
    throw InputError.inFile(
      path,
      `${nameOf(stranger[0])} isn't a cell; ${ADVICE}`,
      placeInText(text, stranger.index),
    )
  }
  const rows = rowsOf(text)
  if (rows.length === 0) throw InputError.inFile(path, 'the file has no cells')
  const size = { width: rows.reduce((widest, row) => Math.max(widest, row.length), 0), height: rows.length }
  const problem = sizeProblem(size, AUTO_SLOTS.length)
  if (problem) throw InputError.inFile(path, problem)
  for (const [digit, places] of digitPlaces(rows)) {
    if (places.length === 2) continue
    const { x, y } = places[2] ?? places[0]!
    const index = rows.slice(0, y).reduce((sum, row) => sum + row.length + 1, text.search(/[^\n]/)) + x
    const cause = `teleport ${digit} appears ${places.length === 1 ? 'once' : `${places.length} times`}`
    throw InputError.inFile(path, `${cause}; each digit must appear twice`, placeInText(text, index))
  }
  const { name } = parse(path)
  // The name is kept to tell it from one that the designer chose, which a text map would lose.
  const level = levelFromText(rows, { name, kept: { txt: { name } } })
  const promised = promisedByName(path)
  const misnamed = `${path}: this is a text map, and is saved as one, though it is named as ${promised}`
  return { level, warnings: promised ? [misnamed] : [] }
}
