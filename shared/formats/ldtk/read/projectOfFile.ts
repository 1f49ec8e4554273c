import { basename, extname } from 'pathe'
import type { Level } from '../../../level/level'
import { laidOut } from '../../../project/laidOut'
import type { Project, WorldLayout } from '../../../project/project'
import { LdtkFile } from '../LdtkFile'
import type { WorldDef } from '../schema'

export const LAYOUTS: Readonly<Record<WorldDef['worldLayout'], WorldLayout>> = {
  Free: 'free',
  GridVania: 'grid',
  LinearHorizontal: 'horizontal',
  LinearVertical: 'vertical',
}

export function projectOfFile({ path, worlds, levels }: LdtkFile, template: Level): Project {
  return laidOut({
    name: basename(path, extname(path)),
    worlds: worlds.map(({ iid, identifier, worldLayout, worldGridWidth, worldGridHeight }) => ({
      id: iid,
      name: identifier,
      layout: LAYOUTS[worldLayout],
      grid: { width: worldGridWidth, height: worldGridHeight },
    })),
    levels: [...levels.values()].map(({ iid, head, world }) => ({
      id: iid,
      name: head.identifier,
      world: world.iid,
      x: head.worldX,
      y: head.worldY,
      width: head.pxWid,
      height: head.pxHei,
      depth: head.worldDepth,
    })),
    template,
    stamps: [],
  })
}
