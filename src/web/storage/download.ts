import { computed } from '@preact/signals';
import { files, isStarted } from './saved';

// Fetched as soon as there is work, so that it can still be rescued when the network is gone.
const hasWork = computed(() => [...files.value.keys()].some(isStarted));
hasWork.subscribe((isSo) => isSo && import('./zip').catch(() => {}));

export async function downloadWork(): Promise<void> {
  const { PACK_NAME, zipOfWork } = await import('./zip');
  const href = URL.createObjectURL(await zipOfWork());
  Object.assign(document.createElement('a'), { href, download: PACK_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
