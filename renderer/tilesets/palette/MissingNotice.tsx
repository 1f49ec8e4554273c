import { TriangleAlert } from 'lucide-react'
import { basename } from 'pathe'
import { useMemo, type ReactNode } from 'react'
import { imagesOfTileset } from '../../../shared/edit/tilesets/relocateImages'
import type { Tileset } from '../../../shared/level/tileset'
import { documentsState } from '../../editor/documents/Documents'
import { imagesState } from '../../editor/images'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { isLost } from '../../files/tilesets/tilesetLinks'
import { Button } from '../../widgets/Button'
import styles from '../../tiles/tiles.module.css'

export function MissingNotice({ tileset }: { readonly tileset: Tileset }): ReactNode {
  const editor = useEditor()
  const missing = useEditorState(imagesState, (state) => state.missing)
  const images = useMemo(
    () => imagesOfTileset(tileset).filter(({ path }) => missing.has(path)),
    [tileset, missing],
  )
  const isFileLost = useEditorState(documentsState, () => isLost(editor, tileset))
  const path = isFileLost ? tileset.file : images[0]?.path
  if (!path) return null
  const name = path.startsWith('data:') ? 'the stored image' : basename(path)
  return (
    <div className={styles.notice} role="alert">
      <TriangleAlert size={16} />
      <p title={path}>
        Can’t read {name}
        {!isFileLost && images.length > 1 && ` and ${images.length - 1} more`}. Painted cells are kept.
      </p>
      <Button onClick={() => void editor.commands.run('tileset.relocate')}>Relocate…</Button>
    </div>
  )
}
