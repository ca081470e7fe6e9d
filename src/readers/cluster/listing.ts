import { apiPath, type Cluster, getJson, RequestError } from '../../model/cluster.ts';
import { type Fields, isFields, listAt, stringAt } from '../../model/value.ts';
import type { Resource } from './discovery.ts';

export interface Listing {
  resource: Resource;
  namespace?: string | undefined;
  /** A label selector. */
  selector?: string;
  pageSize?: number;
}

const MAX_RESTARTS = 5;

export function pathOf({ resource, namespace }: Listing): string {
  const scope = namespace === undefined ? '' : `/namespaces/${encodeURIComponent(namespace)}`;
  return `${apiPath(resource.apiVersion)}${scope}/${resource.name}`;
}

/** Each object once, a page at a time. A listing whose snapshot has expired starts again. */
export async function* pages(cluster: Cluster, listing: Listing): AsyncIterable<Fields[]> {
  const { selector, pageSize = 500 } = listing;
  const seen = new Set<string>();
  const isNew = (item: Fields): boolean => {
    const key = `${stringAt(item, 'metadata', 'namespace')}/${stringAt(item, 'metadata', 'name')}`;
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const request = (token?: string): Promise<unknown> => {
    const query = {
      limit: String(pageSize),
      ...(selector && { labelSelector: selector }),
      ...(token && { continue: token }),
    };
    // The failure is taken up when its turn comes.
    return getJson(cluster, `${pathOf(listing)}?${new URLSearchParams(query)}`).catch((error) => error);
  };
  let restarts = 0;
  for (let next: Promise<unknown> | undefined = request(); next; ) {
    const page: unknown = await next;
    if (page instanceof RequestError && page.status === 410 && restarts++ < MAX_RESTARTS) next = request();
    else if (page instanceof Error) throw page;
    else {
      const token = stringAt(page, 'metadata', 'continue');
      // The server works on the next page while this one is checked.
      next = token ? request(token) : undefined;
      yield listAt(page, 'items').filter(isFields).filter(isNew);
    }
  }
}

/** Yields from several sources as they become ready, with only a few under way at once. */
export async function* interleave<Item>(sources: Iterable<AsyncIterable<Item>>, width: number): AsyncIterable<Item> {
  const waiting = sources[Symbol.iterator]();
  const running = new Map<AsyncIterator<Item>, Promise<[AsyncIterator<Item>, IteratorResult<Item>]>>();
  const advance = (source: AsyncIterator<Item> | undefined): void => {
    if (source)
      running.set(
        source,
        source.next().then((result) => [source, result]),
      );
  };
  const start = (): void => advance(waiting.next().value?.[Symbol.asyncIterator]());
  for (let slot = 0; slot < width; slot++) start();
  while (running.size > 0) {
    const [source, result] = await Promise.race(running.values());
    running.delete(source);
    if (result.done) start();
    else {
      advance(source);
      yield result.value;
    }
  }
}
