export {
  kMeans,
  pickWeighted,
  randomCentroids,
  randomCentroids as kMeansPlusPlus,
} from './reference';
