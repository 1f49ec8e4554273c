import type { Level } from '../../../level/level'
import { laidOut } from '../../../project/laidOut'
import { worldOf, type LevelEntry, type Project } from '../../../project/project'
import { iidFor, isUuid } from '../iids'
import type { LdtkFile } from '../LdtkFile'
import { isBefore } from '../version'
import { extentOf, type Listing } from './LevelDescriber'
import { identifiersOf, type Uids } from './naming'

/** Where `other` lies from `own`, in LDtk's words, if it is a neighbour to that version. */
function directionOf(own: LevelEntry, other: LevelEntry, version: string): string | undefined {
  const gapX = Math.max(other.x - own.x - own.width, own.x - other.x - other.width)
  const gapY = Math.max(other.y - own.y - own.height, own.y - other.y - other.height)
  const rise = other.depth - own.depth
  if (gapX > 0 || gapY > 0) return undefined
  if (gapX < 0 && gapY < 0) return isBefore(version, '1.4') ? undefined : ['<', 'o', '>'][rise + 1]
  const [down, across] = [
    gapY < 0 ? '' : other.y < own.y ? 'n' : 's',
    gapX < 0 ? '' : other.x < own.x ? 'w' : 'e',
  ]
  return rise !== 0 || (down && across && isBefore(version, '1.5.3')) ? undefined : down + across
}

export interface ListingTarget {
  readonly file: LdtkFile | undefined
  readonly projectIid: string
  readonly version: string
  readonly uids: Uids
}

export function worldIidOf(id: string, { projectIid }: Pick<ListingTarget, 'projectIid'>): string {
  return isUuid(id) ? id : iidFor(projectIid, 'world', id)
}

/** By the entries' ids. A level that is at hand has its own size, whatever its entry says. */
export function listLevels(
  project: Project,
  levels: ReadonlyMap<string, Level>,
  target: ListingTarget,
): Map<string, Listing> {
  const { file, projectIid, version, uids } = target
  const sized = project.levels.map((entry) =>
    levels.has(entry.id) ? { ...entry, ...extentOf(levels.get(entry.id)!) } : entry,
  )
  const entries = laidOut({ ...project, levels: sized }).levels
  const identifiers = identifiersOf(
    entries.map(({ name }) => name),
    [...(file?.levels.values() ?? [])].map(({ head }) => head),
  )
  const listed = entries.map((entry, i) => {
    const iid = file?.levels.has(entry.id) || isUuid(entry.id) ? entry.id : iidFor(projectIid, entry.id)
    const { id, layout } = worldOf(project, entry)
    const worldIid = file?.worlds.some((world) => world.iid === id) ? id : worldIidOf(id, target)
    const uid = file?.levels.get(iid)?.head.uid ?? uids.fresh()
    return {
      entry,
      iid,
      uid,
      identifier: identifiers[i]!,
      worldIid,
      isLinear: layout === 'horizontal' || layout === 'vertical',
    }
  })
  return new Map(
    listed.map((own) => {
      const near = own.isLinear
        ? []
        : listed.flatMap((other) => {
            const dir =
              other !== own && other.worldIid === own.worldIid && directionOf(own.entry, other.entry, version)
            if (!dir) return []
            return {
              levelIid: isBefore(version, '1.0') ? undefined : other.iid,
              levelUid: isBefore(version, '1.2') ? other.uid : undefined,
              dir,
            }
          })
      const overlaps = ({ dir }: { dir: string }): number => Number('<o>'.includes(dir))
      return [own.entry.id, { ...own, neighbours: near.toSorted((a, b) => overlaps(b) - overlaps(a)) }]
    }),
  )
}
