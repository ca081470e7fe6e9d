import { describe, expect, test } from 'vitest';
import { loadKnowledge } from '../../src/api/knowledge.ts';
import { availability, replacement } from '../../src/model/catalog.ts';
import { isBefore } from '../../src/model/release.ts';
import { readWarning } from '../../tools/lib/observe-server.ts';
import { ALL_APIS, apiserver, useServer } from '../support/real.ts';

const { catalog } = loadKnowledge();
const MINORS = apiserver('minors').split('\n');
const names = (apis) => apis.map(({ apiVersion, kind, resource }) => `${apiVersion} ${kind} ${resource}`).sort();

async function expectSameWarnings(server, release) {
  for (const served of server.resources) {
    const api = catalog.api(served.apiVersion, served.kind);
    // Upstream moves the dates of an alpha API from one release to the next, and the knowledge has the latest.
    if (availability(api, release) !== 'default' && release !== MINORS.at(-1)) continue;
    const warning = await server.api.deprecationWarning(served);
    const isDeprecated = api.deprecated !== undefined && !isBefore(release, api.deprecated);
    expect.soft(warning !== undefined, `${names([api])}: ${warning}`).toBe(isDeprecated);
    if (!warning) continue;
    const { deprecated, removal, successor } = readWarning(warning);
    expect.soft({ deprecated, removal }, warning).toEqual({ deprecated: api.deprecated, removal: api.removal });
    if (successor && warning.endsWith(` ${api.kind}`) && availability(api, release) === 'default') {
      expect.soft(replacement(catalog, api, release)?.group, warning).toBe(successor.split('/')[0]);
    }
  }
}

describe.each(MINORS)('kube-apiserver %s', (release) => {
  const server = useServer(release);

  test('serves what the knowledge says', () => {
    expect(names(catalog.apis.filter((api) => availability(api, release) === 'default'))).toEqual(
      names(server.resources),
    );
  });

  // Warning headers came with 1.19.
  if (!isBefore(release, '1.19'))
    test('warns of what the knowledge deprecates', () => expectSameWarnings(server, release));
});

describe.each(['1.21', '1.29', '1.34'])('kube-apiserver %s with every switch on', (release) => {
  const server = useServer(release, ALL_APIS);

  test('serves what the knowledge says', () => {
    expect(names(catalog.apis.filter((api) => availability(api, release) !== 'absent'))).toEqual(
      names(server.resources),
    );
  });

  test('warns of what the knowledge deprecates', () => expectSameWarnings(server, release));
});
