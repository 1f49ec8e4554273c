/** The levels that touch the one in front. They stay in memory while it is edited. */
import type { Adjoining } from '../../../shared/edit/seams/adjoining'
import { readNeighbours } from '../../../shared/edit/seams/levelInProject'
import { rimOf } from '../../../shared/edit/seams/withNeighbours'
import { layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import type { Rim } from '../../../shared/level/rim'
import { defineState } from '../../editor/defineState'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { projectState } from '../../editor/project/projectDocument'
import { sittersOf } from '../pictures/sitters'

interface Neighbourhood {
  readonly levelId: string | undefined
  readonly neighbours: readonly (Adjoining & { readonly id: string })[]
}

export const neighbourhoodState = defineState<Neighbourhood>(() => ({ levelId: undefined, neighbours: [] }))

export function neighboursOf(editor: Editor): Neighbourhood['neighbours'] {
  const { levelId, neighbours } = editor.get(neighbourhoodState)
  return levelId === editor.document.levelId ? neighbours : []
}

export function followNeighbours(editor: Editor): void {
  let latest = ''
  async function follow(): Promise<void> {
    const levelId = editor.project.value
      ? editor.documents.find(editor.documents.state.activeId)?.levelId
      : undefined
    const wanted =
      levelId === undefined
        ? ''
        : `${editor.project.document!.id} ${levelId} ${sittersOf(editor).surroundingsOf(levelId)}`
    if (wanted === latest) return
    latest = wanted
    const neighbours = levelId === undefined ? [] : await readNeighbours(editor.project.source, levelId)
    if (wanted === latest) editor.set(neighbourhoodState, { levelId, neighbours })
  }
  const refresh = (): void => void follow()
  editor.watch(documentsState, refresh)
  editor.watch(projectState, refresh)
  sittersOf(editor).onChange(refresh)
}

const rimState = defineState<{ neighbours: unknown; shape: string; rim: Rim | undefined }>(() => ({
  neighbours: null,
  shape: '',
  rim: undefined,
}))

/** The rim of the level in front. It is the same object through a stroke, which keeps the panes' caches. */
export function rimFor(editor: Editor, level: Level): Rim | undefined {
  const neighbours = neighboursOf(editor)
  if (neighbours.length === 0) return undefined
  const { width, height, tileWidth, tileHeight, wrap, layout } = level
  const layers = layersOfType(level, 'tiles').map(({ layer }) => [layer.id, layer.name, layer.auto])
  const shape = JSON.stringify([width, height, tileWidth, tileHeight, wrap, layout, layers])
  const known = editor.get(rimState)
  if (known.neighbours !== neighbours || known.shape !== shape)
    Object.assign(known, { neighbours, shape, rim: rimOf(level, neighbours) })
  return known.rim
}
