import { parse } from 'pathe'
import { InputError } from '../../InputError'
import { roleGrid } from '../../level/cellRoles'
import { createLevel } from '../../level/createLevel'
import { AUTO_SLOTS } from '../../level/layer'
import { sizeProblem } from '../../level/limits'
import { sameJson } from '../../plainValues'
import { rowPieces } from '../bytes/rowPieces'
import { cellLosses } from '../characters/cellLosses'
import { characterReader } from '../characters/legend'
import { structureLosses } from '../characters/structureLosses'
import type { Writer } from '../format'
import { TEXT_LEGEND } from './textLegend'

const NEW_LINE = 0x0a

export const writeTextMap: Writer = async (level, path) => {
  const { width, height, name } = level
  const problem = sizeProblem(level, AUTO_SLOTS.length)
  if (problem) throw InputError.inFile(path, `a text map opens as three layers, and ${problem}`)
  const roles = roleGrid(level)
  const characterOf = characterReader(TEXT_LEGEND)
  const content = rowPieces(height, width + 1, '', (bytes, at, y) => {
    for (let x = 0; x < width; x++) bytes[at + x] = characterOf(roles[y * width + x]!)
    bytes[at + width] = NEW_LINE
    return at + width + 1
  })
  const namedByFile = name === parse(path).name || sameJson(level.kept?.txt, { name })
  const plain = createLevel({ width, height, ...(namedByFile && { name }) })
  const losses = [...cellLosses({ level, legend: TEXT_LEGEND, roles }), ...structureLosses(level, plain)]
  return { content, companions: [], losses }
}
