import type { ReactNode } from 'react'
import { useEditor, useLevel } from '../editor/useEditor'
import { OwnProperties } from '../properties/OwnProperties'
import styles from '../properties/properties.module.css'

export function LevelProperties(): ReactNode {
  const editor = useEditor()
  const name = useLevel((level) => level.name)
  const className = useLevel((level) => level.className)
  const properties = useLevel((level) => level.properties)
  return (
    <>
      <h3 className={styles.subject}>{name}</h3>
      <OwnProperties owner={{ className, properties }} onEdit={(label, edit) => editor.edit(label, edit)} />
    </>
  )
}
