import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or what a byte order mark says: Windows PowerShell saves UTF-16. */
export const sourceText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
