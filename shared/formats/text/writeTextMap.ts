import { parse } from 'pathe'
import { InputError } from '../../InputError'
import { roleGrid } from '../../level/cellRoles'
import { createLevel } from '../../level/createLevel'
import { AUTO_SLOTS } from '../../level/layer'
import type { Level } from '../../level/level'
import { sizeProblem } from '../../level/limits'
import { sameJson } from '../../plainValues'
import { rowPieces } from '../bytes/rowPieces'
import { cellLosses } from '../characters/cellLosses'
import { characterReader } from '../characters/legend'
import { structureLosses } from '../characters/structureLosses'
import type { Writer } from '../format'
import { withTeleports } from './levelFromText'
import { spellThings } from './spellThings'
import { TEXT_LEGEND } from './textLegend'

const NEW_LINE = 0x0a
/** What role bits alone make of a key, a door, and the ground under a teleport. */
const SPELT = new Set(Array.from('aA.~ ', (character) => character.charCodeAt(0)))

/** Without the layer and the type that reading its digits would make. */
function withoutTeleports(level: Level, read: Level): Level {
  const { objectTypes } = level
  const isAsRead = read.objectTypes.length > 0 && sameJson(level.layers.at(-1), read.layers.at(-1))
  return isAsRead && sameJson(objectTypes, read.objectTypes)
    ? { ...level, layers: level.layers.slice(0, -1), objectTypes: [] }
    : level
}

export const writeTextMap: Writer = async (level, path, options) => {
  const { width, height, name } = level
  const problem = sizeProblem(level, AUTO_SLOTS.length)
  if (problem) throw InputError.inFile(path, `a text map opens as three layers, and ${problem}`)
  const roles = roleGrid(level)
  const characterOf = characterReader(TEXT_LEGEND)
  const { characters, teleports, losses: thingLosses } = spellThings(level, roles)
  const codeAt = (index: number): number => {
    const code = characterOf(roles[index]!)
    return (characters.size > 0 && SPELT.has(code) && characters.get(index)?.charCodeAt(0)) || code
  }
  const content = rowPieces(height, width + 1, '', (bytes, at, y) => {
    for (let x = 0; x < width; x++) bytes[at + x] = codeAt(y * width + x)
    bytes[at + width] = NEW_LINE
    return at + width + 1
  })
  const namedByFile = name === parse(path).name || sameJson(level.kept?.txt, { name })
  const plain = createLevel({ width, height, ...(namedByFile && { name }) })
  const losses = [
    ...cellLosses({ level, legend: TEXT_LEGEND, roles }),
    ...thingLosses,
    ...structureLosses(withoutTeleports(level, withTeleports(plain, teleports)), plain, options),
  ]
  return { content, companions: [], losses }
}
