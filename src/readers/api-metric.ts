import { apiVersionOf, type Catalog } from '../model/catalog.ts';
import type { Use } from '../model/evidence.ts';
import { useKey } from '../model/keys.ts';
import { inArchive } from '../model/location.ts';
import type { Location } from '../model/report.ts';
import { derive, NO_OBJECT, type Reader, type Subject } from '../model/subject.ts';
import type { Term } from '../model/term.ts';
import { code } from '../model/words.ts';
import { Lines } from '../syntax/lines.ts';
import { DetachedDocument } from './detached.ts';

const METRIC = 'apiserver_requested_deprecated_apis';
const SAMPLE = new RegExp(String.raw`^${METRIC}\{(.*)\}\s+(\S+)`, 'gm');

const OLD_CERTIFICATES = /^(apiserver_\w+_x509_(?:insecure_sha1|missing_san)_total) (\S+)/gm;

/** The APIs that a server's metrics say were requested, and the outdated certificates that it met. `place` takes an offset in the text. */
export function requestedApis(text: string, catalog: Catalog, place: (offset: number) => Location): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const { 1: labels = '', 2: amount, index } of text.matchAll(SAMPLE)) {
    const label = (name: string): string => new RegExp(`(?:^|[,\\s])${name}="([^"]*)"`).exec(labels)?.[1] ?? '';
    const apiVersion = apiVersionOf(label('group'), label('version'));
    const api = catalog.ofResource(label('group'), label('resource')).find((one) => one.apiVersion === apiVersion);
    if (!api || Number(amount) === 0 || subjects.has(useKey(api))) continue;
    const value: Use = { by: 'metric', apiVersion, kind: api.kind };
    const document = new DetachedDocument(place(index));
    subjects.set(
      useKey(api),
      derive({ keys: [useKey(api)], value, name: METRIC, object: NO_OBJECT, document, path: [] }),
    );
  }
  for (const { 1: name = '', 2: amount, index } of text.matchAll(OLD_CERTIFICATES)) {
    const value: Term = { name, what: code(name), at: { path: [] } };
    const document = new DetachedDocument(place(index));
    if (Number(amount) > 0)
      subjects.set(
        name,
        derive({
          keys: [`count of ${name.replace(/.*_x509_/, '')}`],
          value,
          name,
          object: NO_OBJECT,
          document,
          path: [],
        }),
      );
  }
  return [...subjects.values()];
}

/** Saved output of `kubectl get --raw /metrics`. */
export const apiMetric: Reader = {
  claims: (name) => /(?:^|\/)[^/]*metrics[^/]*\.(?:txt|prom)$/.test(name),
  recognises: (text) => /^(?:# HELP apiserver_|apiserver_requested_deprecated_apis\{)/m.test(text),
  *read({ name, text, archive }, { catalog }) {
    if (!this.recognises?.(text)) return;
    const lines = new Lines(text);
    const place = (offset: number): Location => inArchive(archive, { file: name, line: lines.position(offset).line });
    const itself = {
      keys: ['metrics'],
      value: {},
      object: NO_OBJECT,
      document: new DetachedDocument(place(0)),
      path: [],
    };
    yield { subjects: [derive(itself), ...requestedApis(text, catalog, place)], gaps: [] };
  },
};
