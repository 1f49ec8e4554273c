import { fieldOf } from '../../../plainValues'
import { worldOf, type Project } from '../../../project/project'
import type { Catalog } from '../Catalog'
import type { LevelJson, Listing } from './LevelDescriber'

/** LDtk leaves this many pixels between the levels of a linear world. */
const LINEAR_GAP = 48

const listAt = (holder: unknown, key: string): unknown[] => [fieldOf(holder, key) ?? []].flat()

/** The project's `toc`. A level that wasn't described keeps the lines that `stored` has for it. */
export function describeContents(
  project: Project,
  listings: ReadonlyMap<string, Listing>,
  described: ReadonlyMap<string, LevelJson>,
  catalog: Catalog,
  stored: unknown,
): object[] {
  const isOld = catalog.isBefore('1.5')
  const all = [...listings.values()]
  const inOrder = project.worlds.flatMap(({ id }) =>
    all
      .filter(({ entry }) => worldOf(project, entry).id === id)
      .map((listing, rank) => ({ ...listing, rank })),
  )
  return catalog.defs.entities
    .filter(({ exportToToc }) => exportToToc)
    .map(({ uid, identifier, fieldDefs }) => {
      const old = listAt(stored, 'toc').find((each) => fieldOf(each, 'identifier') === identifier)
      const oldData = isOld
        ? listAt(old, 'instances').map((iids) => ({ iids }))
        : listAt(old, 'instancesData')
      const instancesData = inOrder.flatMap(({ entry, iid: levelIid, worldIid, rank }) => {
        const level = described.get(entry.id)
        if (!level) return oldData.filter((data) => fieldOf(fieldOf(data, 'iids'), 'levelIid') === levelIid)
        const { layout } = worldOf(project, entry)
        return level.layerInstances.flatMap(({ iid: layerIid, entityInstances }) =>
          entityInstances
            .filter(({ defUid }) => defUid === uid)
            .map(({ iid: entityIid, px, width, height, fieldInstances }) => ({
              iids: { worldIid, levelIid, layerIid, entityIid },
              worldX: Math.round(entry.x) + px[0]! + (layout === 'horizontal' ? rank * LINEAR_GAP : 0),
              worldY: Math.round(entry.y) + px[1]! + (layout === 'vertical' ? rank * LINEAR_GAP : 0),
              widPx: width,
              heiPx: height,
              fields: Object.fromEntries(
                fieldInstances
                  .filter((_, i) => fieldDefs[i]!.exportToToc)
                  .map((field) => [field.__identifier, field.__value]),
              ),
            })),
        )
      })
      const hasOldList = isOld || catalog.flags.includes('ExportOldTableOfContentData')
      return {
        identifier,
        instances: hasOldList ? instancesData.map((data) => fieldOf(data, 'iids')) : [],
        ...(!isOld && { instancesData }),
      }
    })
}
