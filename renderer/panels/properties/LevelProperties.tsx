import type { ReactNode } from 'react'
import { editLevel, useLevel } from '../../state/documents'
import { OwnProperties } from './OwnProperties'
import styles from './properties.module.css'

export function LevelProperties(): ReactNode {
  const name = useLevel((level) => level.name)
  const className = useLevel((level) => level.className)
  const properties = useLevel((level) => level.properties)
  return (
    <>
      <h3 className={styles.subject}>{name}</h3>
      <OwnProperties owner={{ className, properties }} onEdit={editLevel} />
    </>
  )
}
