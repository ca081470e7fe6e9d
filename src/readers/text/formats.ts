export type TextKind = 'script' | 'makefile' | 'unit' | 'environment' | 'corefile';

export const TEMPLATE_SUFFIX = /\.(?:j2|jinja2?|tpl|tmpl|gotmpl|tftpl|template|erb|in|envsubst)$/i;

const FORMATS: readonly { kind: TextKind; name: RegExp; text?: RegExp }[] = [
  { kind: 'script', name: /\.(?:sh|bash|bats|ksh|zsh)$/, text: /^#!.*\b(?:ba|da|k|z|a)?sh\b/ },
  { kind: 'makefile', name: /(?:^|\/)(?:GNUm|[Mm])akefile(?:\.\w+)?$|\.mk$/ },
  { kind: 'unit', name: /\.service$|\.service\.d\/[^/]+\.conf$/, text: /^\[Service\]\s*$/m },
  { kind: 'corefile', name: /(?:^|\/)Corefile[^/]*$|\.corefile$/i, text: /^\.(?::\d+)?\s+\{\s*$/m },
  {
    kind: 'environment',
    name: /kube[^/]*\.env$|(?:^|\/)(?:default|sysconfig)\/kube[^/]*$/,
    text: /^(?:export )?KUBE(?:LET|_API|_PROXY|_SCHEDULER|_CONTROLLER|_ADMISSION|_ETCD|_SERVICE|_ALLOW_PRIV|_LOG)\w*\s*=\s*["']?\s*(?:\\\s*)?--/m,
  },
];

/** What a file is by its name, or else by its text. */
export function formatOf(name: string, text = ''): TextKind | undefined {
  const plain = name.replace(TEMPLATE_SUFFIX, '');
  if (/\.(?:ya?ml|json|md)$/i.test(plain)) return undefined;
  const byName = FORMATS.find((format) => format.name.test(plain));
  if (byName) return byName.kind;
  // A manifest may hold any of these, and a script may hold a manifest.
  const isManifest = !text.startsWith('#!') && /^(?:apiVersion:|kind:|[^\S\r\n]*\{)/m.test(text);
  return isManifest ? undefined : FORMATS.find((format) => format.text?.test(text))?.kind;
}
