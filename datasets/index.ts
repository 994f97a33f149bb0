import type { Customer, Flower, Song } from '../solutions/types';
import { cancer } from './cancer';
import { customerRecords, customers } from './customers';
import type { Dataset, Labelled } from './dataset';
import { income } from './income';
import { flowerRecords, iris } from './iris';
import { songRecords, songs } from './songs';

/** What figures and scripts work on. A set that comes from a bad file throws when asked for. */
export interface Datasets {
  iris: () => Labelled;
  cancer: () => Labelled;
  income: () => Dataset;
  customers: () => Dataset;
  songs: () => Labelled;
}

export const shippedDatasets: Datasets = { iris, cancer, income, customers, songs };

export interface ScriptDatasets extends Record<keyof Datasets, Dataset> {
  flowers: Flower[];
  customerRecords: Customer[];
  songRecords: Song[];
}

/** The data sets as a student's script sees them: plain data, all read at once. */
export function scriptDatasets(data: Datasets = shippedDatasets): ScriptDatasets {
  return {
    iris: data.iris(),
    cancer: data.cancer(),
    income: data.income(),
    customers: data.customers(),
    songs: data.songs(),
    flowers: flowerRecords(data.iris()),
    customerRecords: customerRecords(data.customers()),
    songRecords: songRecords(data.songs()),
  };
}
