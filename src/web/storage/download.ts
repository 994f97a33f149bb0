import { computed } from '@preact/signals';
import { files, isStarted } from './saved';

// Fetched as soon as there is work, so that it can still be rescued when the network is gone.
const hasWork = computed(() => [...files.value.keys()].some(isStarted));
hasWork.subscribe((isSo) => isSo && import('../../intake/pack').catch(() => {}));

export async function downloadWork(): Promise<void> {
  const { PACK_NAME, packWork } = await import('../../intake/pack');
  const zip = packWork(files.value) as Uint8Array<ArrayBuffer>;
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: PACK_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
