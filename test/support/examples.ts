import { readdirSync } from 'node:fs';
import { readChanges } from '../../tools/lib/compile.ts';
import { object } from './objects.ts';

export const CHANGES = readdirSync('knowledge')
  .flatMap((product) => readChanges(`knowledge/${product}`))
  .filter(({ examples }) => examples);

/** An example is a file's text, an object that may leave out its name, a pod template, or text of another kind. */
export function expand(example) {
  if (typeof example === 'string') return example;
  if (example.run) return `#!/bin/sh\n${example.run}\n`;
  if (example.corefile) return `.:53 {\n${example.corefile}\n}\n`;
  if (example.query) return { groups: [{ name: 'all', rules: [{ alert: 'Down', expr: example.query }] }] };
  if (example.settings) return example.settings;
  if (example.scrape_configs) return example;
  if (example.apiVersion) return object(example.apiVersion, example.kind, example);
  const template = {
    metadata: { labels: { app: 'web' }, ...example.metadata },
    spec: { containers: [{ name: 'app' }], ...example.spec },
  };
  template.spec.containers = template.spec.containers.map((container) => ({ image: 'nginx', ...container }));
  return object('apps/v1', 'DaemonSet', { spec: { selector: { matchLabels: { app: 'web' } }, template } });
}
