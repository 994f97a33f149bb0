// The only file here that needs Node.
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { causeOf } from '../common/file-error';
import { parseSheet, withRows } from './parse';
import { TableError, type Sheet, type Table } from './table';

export const MAX_MEGABYTES = 250;

/** How other kinds of file begin, once decoded. */
const NOT_CSV: [RegExp, string][] = [
  [/^PK\p{Cc}{2}/u, 'a workbook or a zip file'],
  [/^(ÐÏ\p{Cc}à|PAR1\p{Cc}|%PDF-|‰PNG|\p{Cc}‹)/u, 'not a text file'],
  [/^\s*(\[\s*[[{]|\{\s*")/, 'JSON'],
  [/^\s*<(!doctype|html|\?xml)/i, 'a web page or XML'],
];

/** Reads a CSV file's bytes: UTF-8, UTF-16 with its byte-order mark, or Windows-1252. */
function decodeSheet(bytes: Uint8Array, name: string): Sheet {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const kind = NOT_CSV.find(([start]) => start.test(text))?.[1];
  if (kind) throw new TableError(`${name} is ${kind}. Save the table as CSV, and use that file.`);
  return parseSheet(text, name);
}

/** Reads a CSV file. Whatever is wrong with it is thrown as a `TableError`. */
export const readSheet = (path: string): Sheet => decodeSheet(readBytes(path), basename(path));

export const readTable = (path: string): Table => withRows(readSheet(path));

export const decodeTable = (bytes: Uint8Array, name: string): Table =>
  withRows(decodeSheet(bytes, name));

function readBytes(path: string): Uint8Array {
  try {
    if (statSync(path).size <= MAX_MEGABYTES * 1e6) return readFileSync(path);
  } catch (error) {
    throw new TableError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
  throw new TableError(
    `${path} is larger than ${MAX_MEGABYTES} MB, which is the limit. Save a sample of its rows.`,
  );
}
