import { decode } from '@msgpack/msgpack'
import type { Recovered } from '../bridge/results'
import { InputError } from '../InputError'
import { emptyGrid } from '../level/cellGrid'
import { ownGridsOf, type Grids } from '../level/grids'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelParts } from '../level/levelParts'
import { applyChange, type Change } from './change'
import { withBatch } from './chunkBatch'
import {
  RECOVERY_VERSION,
  type BaseNote,
  type BaseRecord,
  type Snapshot,
  type Work,
  type WorkFile,
} from './logFormat'
import { levelOfKeptParts } from './storedParts'

export interface ReplayHost {
  readLog(log: string): Promise<Recovered | null>
  /** The file as it is now, or `null` if it can't be opened. */
  readFile(path: string): Promise<{ readonly level: Level; readonly stamp: string } | null>
  /** Lets other things happen. */
  pause(): Promise<void>
}

export interface Replayed extends Work {
  /** Where the cells that weren't edited came from, if not from the version that was being edited. */
  readonly untouchedCells?: 'from a newer file' | 'lost'
}

type Base = Pick<Replayed, 'untouchedCells'> & { readonly grids: Grids }

/** Belfry ended before it had copied the saved cells, so the file that they came from stands in. */
async function baseFromFile(note: BaseNote, file: WorkFile, host: ReplayHost): Promise<Base> {
  const found = await host.readFile(file.path)
  if (found?.level.width !== note.width || found.level.height !== note.height)
    return { grids: new Map(), untouchedCells: 'lost' }
  const { level, stamp } = found
  const isSame = stamp === file.stamp && level.tilesets.map(({ slot }) => slot).join() === note.slots.join()
  const layers = layersOfType(level, 'tiles').map(({ layer }) => layer)
  const grids = ownGridsOf(level)
  note.layers.forEach(({ id, name, grid = note }, i) => {
    const layer = layers.find((other) => other.id === id && other.name === name) ?? layers[i]
    if (layer?.cells.width === grid.width && layer.cells.height === grid.height) grids.set(id, layer.cells)
  })
  return isSame ? { grids } : { grids, untouchedCells: 'from a newer file' }
}

async function readBase({ base: note, file }: Snapshot, host: ReplayHost): Promise<Base> {
  if (!note) return { grids: new Map() }
  const records = ((await host.readLog(note.log))?.records ?? []).map((bytes) => decode(bytes) as BaseRecord)
  const standIn: Base = records.at(-1) === null ? { grids: new Map() } : await baseFromFile(note, file!, host)
  const grids = new Map(standIn.grids)
  for (const record of records) {
    if (record)
      grids.set(
        record.layerId,
        withBatch(
          grids.get(record.layerId) ??
            emptyGrid(note.layers.find(({ id }) => id === record.layerId)?.grid ?? note),
          record.batch,
        ),
      )
    await host.pause()
  }
  return { ...standIn, grids }
}

/** The work that a `Journal` left. */
export async function replayLog(log: Recovered, host: ReplayHost): Promise<Replayed> {
  const snapshot = decode(log.snapshot) as Snapshot
  if (snapshot.version > RECOVERY_VERSION)
    throw InputError.inFile(log.name, 'a newer Belfry left this work; update Belfry to restore it')
  const { grids, untouchedCells } = await readBase(snapshot, host)
  const saved = snapshot.saved && applyChange({ grids }, snapshot.saved)
  let parts: LevelParts = saved ?? { grids }
  for (const change of [...snapshot.changes, ...log.records.map((bytes) => decode(bytes) as Change)]) {
    parts = applyChange(parts, change)
    await host.pause()
  }
  return {
    file: snapshot.file,
    saved: saved && levelOfKeptParts(saved),
    level: levelOfKeptParts(parts),
    untouchedCells,
  }
}
