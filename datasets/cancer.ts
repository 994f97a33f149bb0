import csv from './breast_cancer.csv?raw';
import { fromShippedCsv, lazy, type Split } from './dataset';
import splits from './splits.json';

/** 569 breast tumours, benign (0) or malignant (1), with 30 measurements of their cell nuclei. */
export const cancer = lazy(() => fromShippedCsv(csv));

export const cancerSplit: Split = splits.cancer;
