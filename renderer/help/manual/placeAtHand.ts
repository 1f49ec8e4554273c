import { isFlat } from '../../../shared/level/heights'
import { isPlainTiles } from '../../../shared/level/layer'
import { isSideView } from '../../../shared/level/level'
import { targetLayer } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { homeState } from '../../editor/home'
import { projectState } from '../../editor/project/projectDocument'
import { sidebarState } from '../../editor/sidebar'
import { heightTool } from '../../heights/heightTool'
import { terrainTool } from '../../painting/freehandTools'
import { playState } from '../../play/playState'

/** The page about what the user is doing, or else about their kind of level. */
export function placeAtHand(editor: Editor): string {
  if (editor.get(homeState).shown) return 'README'
  if (editor.get(projectState).isInFront) return 'game'
  if (editor.get(playState).tally || editor.get(sidebarState).tab === 'problems') return 'play-and-check'
  const { level, tools } = editor
  const layer = targetLayer(editor.document)
  if (tools.isFrom('objects')) return 'objects'
  if (layer?.type === 'tiles' && !isPlainTiles(layer)) return 'rules'
  if (tools.isFrom('selection')) return 'editing#selecting'
  if (tools.active === heightTool) return 'heights'
  if (tools.active === terrainTool) return 'terrains'
  if (isSideView(level)) return level.wrap ? 'tower' : 'platformers'
  return isFlat(level) ? 'editing' : 'tactics'
}
