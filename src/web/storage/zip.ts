import { packWork } from '../../intake/pack';
import { PROGRESS_FILE, progressText } from './progress';
import { files } from './saved';

export { PACK_NAME } from '../../intake/pack';

export async function zipOfWork(): Promise<Blob> {
  const progress = await progressText();
  const all = progress ? new Map(files.value).set(PROGRESS_FILE, progress) : files.value;
  return new Blob([packWork(all) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
