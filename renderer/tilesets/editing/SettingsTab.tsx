import { basename } from 'pathe'
import { useState, type ReactNode } from 'react'
import { isSheet, slicingOf, withColorKey, withSlicing } from '../../../shared/edit/tilesets/sheets'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import type { Tileset } from '../../../shared/level/tileset'
import { imagesState } from '../../editor/images'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { embedTileset, moveTilesetToFile } from '../../files/tilesets/tilesetLinks'
import { PropertyListEditor } from '../../properties/PropertyListEditor'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { reportError } from '../../widgets/reportError'
import { Section } from '../../widgets/Section'
import { TextField } from '../../widgets/TextField'
import { editTileset } from '../editTileset'
import { addImages, replaceImage } from '../imageActions'
import { SelectableTiles, type TabProps } from './SelectableTiles'
import { SheetPreview } from './SheetPreview'
import { SlicingFields } from './SlicingFields'
import styles from './tileset.module.css'

function FileName({ path }: { readonly path: string }): ReactNode {
  const isStored = path.startsWith('data:')
  return (
    <span className={styles.fileName} title={isStored ? undefined : path}>
      {isStored ? 'Stored in the level' : basename(path)}
    </span>
  )
}

export function SettingsTab(props: TabProps): ReactNode {
  const editor = useEditor()
  const { tileset } = props
  const bitmap = useEditorState(
    imagesState,
    ({ images }) => tileset.sheet && images.get(tileset.sheet.image.path),
  )
  const [picking, setPicking] = useState(false)
  const run = (action: (tileset: Tileset) => Promise<void>) => () => void action(tileset).catch(reportError)

  function setColorKey(color: string | undefined): void {
    editTileset(editor, 'Change colour key', tileset, (before) => withColorKey(before, color))
    setPicking(false)
  }

  return (
    <>
      {isSheet(tileset) && bitmap ? (
        <SheetPreview
          image={tileset.sheet.image}
          bitmap={bitmap}
          slicing={slicingOf(tileset)}
          onPick={picking ? setColorKey : undefined}
        />
      ) : (
        <SelectableTiles {...props} />
      )}
      <div className={styles.side}>
        <Section>
          <Field label="Name">
            <TextField
              label="Tileset name"
              value={tileset.name}
              onCommit={(name) =>
                editTileset(editor, 'Rename tileset', tileset, (before) =>
                  withFields(before, { name: name.trim() || before.name }),
                )
              }
            />
          </Field>
          <Field
            label="Kept in"
            hint={tileset.file ? 'Other levels can use it. Saving the level saves it too.' : undefined}
          >
            {tileset.file ? (
              <FileName path={tileset.file} />
            ) : (
              <span className={styles.fileName}>This level</span>
            )}
            {tileset.file ? (
              <Button onClick={() => embedTileset(editor, tileset)}>Embed</Button>
            ) : (
              <Button onClick={run((tileset) => moveTilesetToFile(editor, tileset))}>Move to a file…</Button>
            )}
          </Field>
        </Section>
        {isSheet(tileset) ? (
          <Section>
            <Field label="Image">
              <FileName path={tileset.sheet.image.path} />
              <Button onClick={run((tileset) => replaceImage(editor, tileset))}>Replace…</Button>
            </Field>
            <SlicingFields
              slicing={slicingOf(tileset)}
              onSlicing={(changes) =>
                editTileset(editor, 'Change tile grid', tileset, (before) => withSlicing(before, changes))
              }
              colorKey={tileset.sheet.image.colorKey}
              onColorKey={setColorKey}
              picking={picking}
              onPicking={setPicking}
            />
          </Section>
        ) : (
          <Section>
            <Field label="Images">
              <Button onClick={run((tileset) => addImages(editor, tileset))}>Add images…</Button>
            </Field>
          </Section>
        )}
        <Section title="Properties">
          <PropertyListEditor
            properties={tileset.properties}
            onChange={(properties) =>
              editTileset(editor, 'Change tileset properties', tileset, (before) =>
                withFields(before, { properties }),
              )
            }
          />
        </Section>
      </div>
    </>
  )
}
