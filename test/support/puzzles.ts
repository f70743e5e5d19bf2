import { range } from '@shared/lists';

export function daysFrom(first: string, count: number) {
  return range(count).map((day) =>
    new Date(Date.parse(first) + day * 86_400_000).toISOString().slice(0, 10),
  );
}
