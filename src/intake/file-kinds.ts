// What a file that is no code is, going by its name.
import { nameOf } from './entry';

const endingIn = (extensions: string): ((path: string) => boolean) => {
  const pattern = new RegExp(`\\.(${extensions.replaceAll(' ', '|')})$`, 'i');
  return (path) => pattern.test(path);
};

/** What a student may answer in. Each opens without running anything. */
export const isDocument = endingIn(
  'pdf doc docx odt rtf pages txt md png jpg jpeg gif webp heic bmp tif tiff',
);

/** Those that the kit cannot open. */
export const isOtherArchive = endingIn('rar 7z gz bz2 tbz tbz2 xz txz zst zipx cab iso dmg');

const isOfficeFile = endingIn('pptx odp xlsx ods');
const isOtherText = endingIn('html htm svg tex markdown csv tsv json yml yaml log');

/** A person can read it, and it holds no code that should have been graded. */
export const isReadable = (path: string): boolean =>
  isDocument(path) || isOfficeFile(path) || isOtherText(path);

/** Anything else, such as a web page or a script, is kept as .txt, so that a click cannot run it. */
export const isSafeToOpen = (path: string): boolean =>
  isDocument(path) || isOfficeFile(path) || isOtherArchive(path);

/** Code is sometimes sent like this, to get past a filter on file types. */
export const isPlainText = (path: string): boolean => /^[^.]*$|\.txt$/i.test(nameOf(path));

export const isSetting = (path: string): boolean =>
  /^(package(-lock)?\.json|[tj]sconfig.*\.json|pnpm-lock\.yaml|licen[cs]e)$|\.(lock|map|tsbuildinfo|d\.ts)$/i.test(
    nameOf(path),
  );
