import { File } from 'lucide-react'
import { basename, dirname } from 'pathe'
import { useEffect, useState, type ReactNode } from 'react'
import iconUrl from '../../../resources/icon.svg'
import { SAMPLE_PROJECT, SAMPLES } from '../../../shared/samples/samples'
import { bridge } from '../../bridge/bridge'
import { CommandButton } from '../../editor/commands/CommandButton'
import type { Editor } from '../../editor/Editor'
import { leaveHome } from '../../editor/home'
import { showView } from '../../editor/panes'
import { useEditor } from '../../editor/useEditor'
import { openFile } from '../../files/openFile'
import { openWholeProject } from '../../files/project/openProject'
import { reportError } from '../../widgets/reportError'
import { SampleThumbnail, type AnySample } from './SampleThumbnail'
import styles from './HomeScreen.module.css'

async function openSample(editor: Editor, { create, view }: AnySample): Promise<void> {
  const content = create()
  if (!('project' in content)) editor.documents.add(content, null)
  else if (!(await openWholeProject(editor, content))) return
  showView(editor, view)
}

function SampleCard({ sample }: { readonly sample: AnySample }): ReactNode {
  const editor = useEditor()
  const [pointedAt, setPointedAt] = useState(false)
  return (
    <button
      type="button"
      className={styles.sample}
      onClick={() => void openSample(editor, sample).catch(reportError)}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <SampleThumbnail sample={sample} moving={pointedAt} />
      <strong>{sample.title}</strong>
      <span className={styles.muted}>{sample.description}</span>
    </button>
  )
}

function RecentFiles(): ReactNode {
  const editor = useEditor()
  const [paths, setPaths] = useState<readonly string[] | null>(null)
  useEffect(() => void bridge.recentFiles().then(setPaths, reportError), [])
  if (paths?.length === 0) {
    return (
      <p className={styles.muted}>
        Levels that you open or save are listed here. You can drop a Belfry, Tiled or LDtk file anywhere on
        this window.
      </p>
    )
  }
  return paths?.map((path) => (
    <button
      key={path}
      type="button"
      className={styles.recent}
      onClick={() => void openFile(editor, path).then(() => leaveHome(editor), reportError)}
    >
      <File size={14} className={styles.muted} />
      <strong>{basename(path)}</strong>
      <span className={styles.muted}>{dirname(path)}</span>
    </button>
  ))
}

export function HomeScreen(): ReactNode {
  return (
    <section className={styles.home} aria-label="Welcome">
      <div className={styles.column}>
        <div className={styles.masthead}>
          <img src={iconUrl} alt="" width={48} height={48} />
          <div className={styles.welcome}>
            <h2>Welcome to Belfry</h2>
            <p className={styles.muted}>Paint one grid, see it four ways, and play it.</p>
          </div>
          <div className={styles.actions}>
            <CommandButton id="help.manual">Manual</CommandButton>
            <CommandButton id="file.open">Open…</CommandButton>
            <CommandButton id="level.new" variant="primary">
              New level…
            </CommandButton>
          </div>
        </div>
        <div>
          <h3 className={styles.heading}>Samples</h3>
          <div className={styles.samples}>
            {[...SAMPLES, SAMPLE_PROJECT].map((sample) => (
              <SampleCard key={sample.id} sample={sample} />
            ))}
          </div>
        </div>
        <div>
          <h3 className={styles.heading}>Recent files</h3>
          <RecentFiles />
        </div>
      </div>
    </section>
  )
}
