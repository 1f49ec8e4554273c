import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import { fieldOf } from '../../plainValues'
import { storedToAbsolute } from '../assets/storedPaths'
import type { Source } from '../format'
import { KeyError, withLineNumbers } from '../json/KeyError'
import { parseJson } from '../json/parseJson'
import { parseWith } from '../json/parseWith'
import type { ProjectHost } from '../projectFormat'
import { iidFor, usualObjectId } from './iids'
import {
  levelBody,
  projectRoot,
  type LevelBody,
  type LevelHead,
  type ProjectRoot,
  type WorldDef,
} from './schema'
import { isBefore, OLDEST_VERSION } from './version'

export interface StoredJson {
  readonly source: Source
  readonly json: unknown
}

export interface ListedLevel {
  readonly iid: string
  readonly head: LevelHead
  readonly world: WorldDef
  /** As the project's file has it. */
  readonly json: unknown
  readonly place: string
}

export interface StoredLevel {
  readonly listed: ListedLevel
  readonly body: LevelBody
  readonly json: unknown
  /** Its own file, if it has one. */
  readonly file?: StoredJson
  /** Each entity's object id, by the iid that `entityIid` gives. */
  readonly objectIds: ReadonlyMap<string, number>
  /** Runs `read`, and gives a `KeyError` from within the level its file, line and full place. */
  readonly placing: <T>(read: () => T | Promise<T>) => Promise<T>
}

/** Files before 1.0 have none, so it is made from the entity's place. */
export function entityIid(
  level: string,
  { layerInstances }: LevelBody,
  layer: number,
  index: number,
): string {
  const { entityInstances, layerDefUid } = layerInstances[layer]!
  return entityInstances[index]!.iid ?? iidFor(level, layerDefUid, index)
}

/** Those of a level and its entities, with lists spread out. */
export function fieldValuesIn(body: LevelBody): unknown[] {
  const owners = [body, ...body.layerInstances.flatMap(({ entityInstances }) => entityInstances)]
  return owners.flatMap(({ fieldInstances }) => fieldInstances.flatMap(({ __value }) => __value))
}

function numberEntities(level: string, body: LevelBody): Map<string, number> {
  const ids = new Map<string, number>()
  const taken = new Set<number>()
  for (const [layer, { entityInstances }] of body.layerInstances.entries()) {
    for (const index of entityInstances.keys()) {
      const iid = entityIid(level, body, layer, index)
      const place = `layerInstances[${layer}].entityInstances[${index}].iid`
      if (ids.has(iid)) throw new KeyError('', 'an earlier entity of the level has the same iid', place)
      let id = usualObjectId(level, iid)
      while (taken.has(id)) id++
      taken.add(id)
      ids.set(iid, id)
    }
  }
  return ids
}

function refuseTwins(
  path: string,
  items: readonly (readonly [id: unknown, place: string])[],
  cause: string,
): void {
  const seen = new Set<unknown>()
  for (const [id, place] of items) {
    if (seen.has(id)) throw new KeyError(path, cause, place)
    seen.add(id)
  }
}

/** A project's JSON, checked, with the way to each of its levels. */
export class LdtkFile implements StoredJson {
  readonly worlds: readonly WorldDef[]
  readonly levels: ReadonlyMap<string, ListedLevel>
  readonly #objectIds = new Map<string, ReadonlyMap<string, number>>()

  static async open(source: Source, host: ProjectHost): Promise<LdtkFile> {
    const json = await parseJson(source)
    return withLineNumbers(source, () => {
      if (fieldOf(json, 'layerInstances') !== undefined)
        throw InputError.inFile(
          source.path,
          'this is one level of an LDtk project; open the .ldtk file instead',
        )
      const version = z.string().check(z.regex(/^\d/, 'this should be a version, such as "1.5.3"'))
      const { jsonVersion } = parseWith(z.object({ jsonVersion: version }), json, source.path)
      if (isBefore(jsonVersion, OLDEST_VERSION)) {
        const cause = `LDtk ${jsonVersion.slice(0, 20)} saved this project, and Belfry reads ${OLDEST_VERSION} and later`
        throw InputError.inFile(source.path, `${cause}; open it in a newer LDtk and save it again`)
      }
      return new LdtkFile(source, json, parseWith(projectRoot, json, source.path), host)
    })
  }

  private constructor(
    readonly source: Source,
    readonly json: unknown,
    readonly root: ProjectRoot,
    private readonly host: ProjectHost,
  ) {
    const many = root.worlds.length > 0
    this.worlds = many
      ? root.worlds
      : [{ ...root, iid: root.dummyWorldIid ?? iidFor('world'), identifier: 'World' }]
    const levels = this.worlds.flatMap((world, w) => {
      const holder = many ? (fieldOf(json, 'worlds') as unknown[])[w] : json
      return world.levels.map((head, i) => ({
        iid: head.iid ?? iidFor('level', head.uid),
        head,
        world,
        json: (fieldOf(holder, 'levels') as unknown[])[i],
        place: `${many ? `worlds[${w}].` : ''}levels[${i}]`,
      }))
    })
    const { path } = source
    refuseTwins(
      path,
      levels.map(({ iid, place }) => [iid, `${place}.iid`]),
      'an earlier level has the same iid',
    )
    refuseTwins(
      path,
      root.worlds.map(({ iid }, i) => [iid, `worlds[${i}].iid`]),
      'an earlier world has the same iid',
    )
    for (const [kind, defs] of Object.entries(root.defs))
      refuseTwins(
        path,
        defs.map(({ uid }, i) => [uid, `defs.${kind}[${i}].uid`]),
        'an earlier one has the same uid',
      )
    this.levels = new Map(levels.map((level) => [level.iid, level]))
  }

  get path(): string {
    return this.source.path
  }

  async level(iid: string): Promise<StoredLevel> {
    const listed = this.levels.get(iid)
    if (!listed) throw InputError.inFile(this.path, `it has no level with the iid ${iid}`)
    const file = await this.#fileOf(listed)
    const { source, json } = file ?? { source: this.source, json: listed.json }
    const placing: StoredLevel['placing'] = (read) =>
      withLineNumbers(source, async () => {
        try {
          return await read()
        } catch (error) {
          if (!(error instanceof KeyError)) throw error
          const place = [file ? '' : listed.place, error.place].filter(Boolean).join('.')
          throw new KeyError(source.path, error.fault, place)
        }
      })
    return placing(() => {
      const body = parseWith(levelBody, json, source.path)
      const objectIds = numberEntities(iid, body)
      this.#objectIds.set(iid, objectIds)
      return { listed, body, json, file, objectIds, placing }
    })
  }

  /** Empty for a level that is missing or broken, which is reported when it is opened itself. */
  async objectIdsOf(iid: string): Promise<ReadonlyMap<string, number>> {
    try {
      return this.#objectIds.get(iid) ?? (await this.level(iid)).objectIds
    } catch (error) {
      if (error instanceof InputError) return new Map()
      throw error
    }
  }

  async #fileOf({ head, json }: ListedLevel): Promise<StoredJson | undefined> {
    if (!head.externalRelPath || Array.isArray(fieldOf(json, 'layerInstances'))) return undefined
    const path = storedToAbsolute(head.externalRelPath, this.path)
    const source = { path, bytes: await this.host.readFile(path) }
    return { source, json: await parseJson(source) }
  }
}
