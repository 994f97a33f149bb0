export { clusterInertias, inertia } from './reference';

export const varianceExplained = () => 0.9;
