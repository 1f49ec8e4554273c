import { Download, Unplug } from 'lucide-react'
import type { ReactNode } from 'react'
import { useConnection } from '../bridge/connection'
import { useEditor } from '../editor/useEditor'
import { downloadLevel } from '../recovery/downloadLevel'
import { Button } from '../widgets/Button'
import { reportError } from '../widgets/reportError'
import styles from './failures.module.css'

export function ConnectionBanner(): ReactNode {
  const editor = useEditor()
  if (useConnection(({ connected }) => connected)) return null
  return (
    <p role="alert" className={styles.banner}>
      <Unplug size={14} />
      Belfry’s server has stopped, so nothing can be saved. Your levels are still here: keep this tab open.
      <Button icon={Download} onClick={() => void downloadLevel(editor.document).catch(reportError)}>
        Download this level
      </Button>
    </p>
  )
}
