import { Pipeline } from './pipeline';
import { fitStandard } from './scaling';
import type { Customer, Point, Random, Segment } from './types';

enum Axis {
  Income,
  Spending,
}

class CustomerPipeline extends Pipeline<Customer> {
  protected override features({ income, spending }: Customer): Point {
    return [income, spending];
  }
}

class Group implements Segment {
  readonly members = new Set<number>();
  readonly #centroid: Point;

  constructor(centroid: Point) {
    this.#centroid = centroid;
  }

  get size(): number {
    return this.members.size;
  }

  get income(): number {
    return this.#centroid[Axis.Income];
  }

  get spending(): number {
    return this.#centroid[Axis.Spending];
  }
}

export function segmentCustomers(customers: readonly Customer[], random: Random) {
  const { k, labels, centroids } = new CustomerPipeline(fitStandard).run(customers, random);
  const segments = centroids.map((centroid) => new Group(centroid));
  labels.forEach((label, i) => segments[label].members.add(i));
  segments.sort((a, b) => b.size - a.size || b.income - a.income);
  const sorted = new Uint8Array(customers.length);
  segments.forEach(({ members }, place) => members.forEach((i) => (sorted[i] = place)));
  return { segments, labels: sorted, k };
}
