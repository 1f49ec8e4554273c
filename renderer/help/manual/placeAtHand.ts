import { roleOfId, takesLinks } from '../../../shared/edit/objects/links'
import { isFlat } from '../../../shared/level/heights'
import { isPlainTiles } from '../../../shared/level/layer'
import { isSideView } from '../../../shared/level/level'
import { usualMotion } from '../../../shared/level/thingMotion'
import { targetLayer } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { homeState } from '../../editor/home'
import { projectState } from '../../editor/project/projectDocument'
import { sidebarState } from '../../editor/sidebar'
import { heightTool } from '../../heights/heightTool'
import { terrainTool } from '../../painting/freehandTools'
import { playState } from '../../play/playState'

function placeOfObjects({ level, document }: Editor): string {
  const [id] = document.selectedObjects
  const role = id === undefined ? undefined : roleOfId(level, id)
  if (role && usualMotion(role)) return 'moving-things'
  return role && takesLinks(role) ? 'objects#links' : 'objects'
}

/** The page about what the user is doing, or else about their kind of level. */
export function placeAtHand(editor: Editor): string {
  if (editor.get(homeState).shown) return 'README'
  if (editor.get(projectState).isInFront) return 'game'
  if (editor.get(playState).tally) return 'play-and-check'
  const { level, tools } = editor
  const layer = targetLayer(editor.document)
  if (tools.isFrom('objects')) return placeOfObjects(editor)
  if (layer?.type === 'tiles' && !isPlainTiles(layer)) return 'rules'
  if (tools.isFrom('selection')) return 'editing#selecting'
  if (tools.active === heightTool) return 'heights'
  if (tools.active === terrainTool) return 'terrains'
  // That tab stays open through other work, so it says less than the tool does.
  if (editor.get(sidebarState).tab === 'problems') return 'play-and-check'
  if (isSideView(level)) return level.wrap ? 'tower' : 'platformers'
  return isFlat(level) && level.neighbours !== 6 ? 'editing' : 'tactics'
}
