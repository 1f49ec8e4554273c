import { SAMPLES } from '../../shared/samples/samples'
import { addDocument } from '../state/documents'

export async function openFirstDocument(): Promise<void> {
  addDocument(SAMPLES[0]!.create(), null)
}
