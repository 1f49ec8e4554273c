import { Download, LifeBuoy, Unplug } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { useConnection } from '../bridge/connection'
import type { Editor } from '../editor/Editor'
import { useEditor } from '../editor/useEditor'
import { downloadLevel } from '../recovery/downloadLevel'
import { Button } from '../widgets/Button'
import { Empty } from '../widgets/Empty'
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

export function StartFailure({ error }: { readonly error: unknown }): ReactNode {
  return (
    <main className={styles.crash}>
      <Empty
        icon={Unplug}
        title="Belfry couldn’t start"
        action={<Button onClick={() => location.reload()}>Try again</Button>}
      >
        {error instanceof Error ? error.message : String(error)}
      </Empty>
    </main>
  )
}

/** Levels live outside React, so a fault in drawing the interface loses nothing. */
export class CrashGuard extends Component<
  { readonly editor: Editor; readonly children: ReactNode },
  { fault: string | null }
> {
  override state: { fault: string | null } = { fault: null }

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: error instanceof Error ? error.message : String(error) }
  }

  override componentDidCatch(): void {
    this.props.editor.gesture.cancel()
  }

  private goBack(): void {
    this.setState({ fault: null })
  }

  override render(): ReactNode {
    const { fault } = this.state
    if (fault === null) return this.props.children
    const actions = (
      <div className={styles.crashActions}>
        <Button onClick={() => void this.props.editor.commands.run('file.saveAs')}>Save as…</Button>
        <Button
          disabled={this.props.editor.document.history.index === 0}
          onClick={() => {
            this.props.editor.documents.undo()
            this.goBack()
          }}
        >
          Undo and go back
        </Button>
        <Button variant="primary" onClick={() => this.goBack()}>
          Back to the level
        </Button>
      </div>
    )
    return (
      <main className={styles.crash}>
        <Empty icon={LifeBuoy} title="Something went wrong, but your levels are safe" action={actions}>
          {fault}
        </Empty>
      </main>
    )
  }
}
