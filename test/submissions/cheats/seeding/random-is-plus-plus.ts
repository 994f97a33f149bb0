export {
  kMeans,
  kMeansPlusPlus,
  kMeansPlusPlus as randomCentroids,
  pickWeighted,
} from './reference';
