/** The slots that some cells take their tiles from, with 0 for stacks. Each chunk is read once. */
import { slotOf } from './cell'
import { CHUNK_AREA, type Band, type Chunk } from './cellGrid'
import { remembered } from './remembered'

const ofCells = remembered<Chunk | Band, readonly number[]>()

export function slotsInChunk(chunk: Chunk): readonly number[] {
  return ofCells(chunk, [], () => {
    const slots: number[] = []
    for (let i = 0, last = -1; i < CHUNK_AREA; i++) {
      if (!chunk[i] || slotOf(chunk[i]!) === last) continue
      last = slotOf(chunk[i]!)
      if (!slots.includes(last)) slots.push(last)
    }
    return slots
  })
}

export function slotsInBand(band: Band): readonly number[] {
  return ofCells(band, [], () => [...new Set(band.flatMap((chunk) => (chunk ? slotsInChunk(chunk) : [])))])
}
