// As much of each record's shape as tells a whole one from a damaged one.
import * as v from 'valibot';

const [text, number] = [v.string(), v.number()];
const texts = v.array(text);
const listOf = (entries: v.ObjectEntries): v.GenericSchema => v.array(v.object(entries));

export const seedShape = v.pipe(number, v.safeInteger(), v.minValue(0));

export const configShape = v.object({
  title: text,
  total: number,
  lessons: v.pipe(v.array(v.object({ id: text, worth: number, voided: texts })), v.nonEmpty()),
  extensions: v.record(text, text),
  feedback: text,
  questions: v.optional(listOf({ id: text, title: text, points: number })),
});

const tableShape = v.object({ name: text, columns: texts, rows: listOf({ cells: texts }) });

export const runShape = v.object({
  classroom: v.object({
    kit: v.object({ version: text, build: text }),
    seed: seedShape,
    config: configShape,
    layout: text,
    students: listOf({ id: text, name: text, aliases: texts, attempts: number, problems: texts }),
    senders: v.optional(texts),
    worksheet: v.optional(v.object({ table: tableShape })),
    options: texts,
    notices: texts,
  }),
  shard: v.optional(v.object({ index: number, count: number })),
  outcomes: v.optional(v.array(v.tuple([text, v.object({})]))),
});

const input = (value: v.GenericSchema): v.GenericSchema =>
  v.optional(v.object({ path: v.optional(text), value }));

export const inputsShape = v.object({
  inputs: v.object({
    course: input(text),
    config: input(configShape),
    roster: input(tableShape),
    worksheet: input(tableShape),
    groups: input(tableShape),
    times: input(tableShape),
  }),
});

const scored = { id: text, score: number, maxScore: number };
const checks = listOf({ ...scored, function: text, title: text, status: text, message: text });

export const resultShape = v.object({
  key: text,
  work: v.object({
    files: v.record(text, text),
    problems: texts,
    remarks: texts,
    received: v.optional(listOf({ path: text, fate: text })),
  }),
  report: v.optional(v.object({ lessons: listOf({ ...scored, standIns: texts, checks }) })),
  drawings: v.optional(v.record(text, listOf({}))),
});

export const historyShape = v.object({
  standings: listOf({ id: text, name: text, grade: text, grounds: v.record(text, text) }),
  changes: listOf({ round: number }),
  departed: listOf({ id: text, name: text }),
  options: texts,
  written: v.record(text, text),
  answers: v.optional(v.record(text, v.record(text, text))),
  seen: v.optional(v.record(text, text)),
});
